import { fixes, reports } from "../support/rule-cases";
import { current, FLOW, manifest, registered, single } from "../support/sources";

reports("old-namespace", {
  "once in each file, and it hides no other check": {
    "steamharness.json": manifest(),
    "index.ts": single({ title: '⟦field-blank:: ""⟧' }, `import "./a";\n${FLOW.replace("workflow.", "⟦workflow⟧.")}`),
    "a.ts": "⟦workflow⟧.createTimerNode(); workflow.createInputNode();",
  },
  "not for an object of the author's": registered(single(), {
    "index.ts": `${current(single())}const workflow = { createTimerNode() {}, defineEntrypoint() {} };\nworkflow.defineEntrypoint({}); workflow.createTimerNode(); workflow.createTimerNode();`,
  }),
  "not for a parameter": registered(single(), {
    "index.ts": `${current(single())}const start = (workflow) => workflow.runWorkflow(1);`,
  }),
  "not in a loose project": single(),
});

fixes("old-namespace", {
  "the upgrade": [
    { "steamharness.json": manifest(), "index.ts": single() },
    "Upgrade to the current API",
    current(single()),
  ],
});
