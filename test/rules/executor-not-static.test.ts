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

reports("executor-not-static", {
  "behind a spread": "steamharness.defineExecutor({ ⟦...base⟧ });",
  "on the global object": "⟦globalThis.steamharness.defineExecutor⟧({});",
  "on an alias": 'import { steamharness as sh } from "./runtime";\n⟦sh.defineBot⟧({});',
  "taken out of the namespace": "const { defineExecutor } = steamharness;\n⟦defineExecutor⟧({});",
  "not on some other object": 'import { pool } from "./pool";\npool.defineExecutor({ projectType: "workflow" });',
});
