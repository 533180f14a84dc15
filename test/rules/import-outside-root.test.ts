import { reports } from "../support/rule-cases";
import { current, FLOW, manifest, marked, single } from "../support/sources";

const child = (head: string) => ({
  "steamharness.json": manifest({ entries: [{ entryId: "app", root: "app" }] }),
  "app/steamharness.json": marked({ type: "workflow", name: "A", entry: "index.ts" }),
  "app/index.ts": current(single({}, head)),
  "shared.ts": current(`export ${FLOW}`),
});

reports("import-outside-root", {
  "of every form": child(
    `import type { A } from ⟦"../shared"⟧;\ntype B = import(⟦"../shared"⟧).B;\nimport(⟦"../shared"⟧);\nrequire(⟦"../shared"⟧);\n${FLOW}`,
  ),
  "with a space before its bracket": child(`type B = import (⟦"../shared"⟧).B;\n${FLOW}`),
  "a workflow from there is one fault": child('import { flow } from ⟦"../shared"⟧;\n'),
  "a package.json further down means nothing": {
    "steamharness.json": manifest({}, { entry: "app/index.ts" }),
    "app/package.json": "{}",
    "app/index.ts": current(single({}, 'import { flow } from "../shared";\n')),
    "shared.ts": current(`export ${FLOW}`),
  },
});
