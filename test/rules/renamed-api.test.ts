import { fixes, reports } from "../support/rule-cases";
import { current, single } from "../support/sources";

reports("renamed-api", {
  "in a file that the project reaches, and no other": {
    "index.ts": single({}, 'import { flow } from "./a";\n'),
    "a.ts": "export const flow = workflow.⟦defineWorkflow⟧<In>({ run: () => workflow.⟦runWorkflow⟧(other) });",
    "unused.ts": "workflow.defineWorkflow({});",
  },
});

fixes("renamed-api", {
  "the new name": [
    single().replace("defineProject", "defineWorkflow"),
    "Upgrade to the current API",
    current(single()),
  ],
});
