import { fixes, reports } from "../support/rule-cases";

reports("executor-not-static", {
  "a name": "workflow.defineExecutor(⟦options⟧);",
  "a wrapped object is read": 'workflow.defineExecutor({ projectType: "bot" } satisfies Options);',
});

fixes("executor-not-static", {
  "a constant": [
    'const o = { projectType: "bot" };\nworkflow.defineExecutor(o);',
    "Inline o",
    'defineExecutor({ projectType: "bot" })',
  ],
});
