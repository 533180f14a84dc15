import { reports } from "../support/rule-cases";
import { current, FLOW, manifest, registered, single } from "../support/sources";

reports("executor-unreadable", {
  "no executor": registered(FLOW, { "steamharness.json": manifest({}, { entry: "⟦index.ts⟧" }) }),
  "no object literal": registered("export default workflow.defineExecutor(⟦setup⟧);"),
  "beside one that can be read, it is only a warning": registered(`import "./a";\n${single()}`, {
    "a.ts": "export const make = (setup) => steamharness.defineExecutor(⟦executor-not-static:: setup⟧);",
  }),
  "behind another name": registered("const sh = steamharness;\nexport default ⟦sh.defineExecutor⟧({});"),
  "a built release is not analyzed": registered("", {
    "steamharness.json": manifest({ distribution: { kind: "release", version: 1 } }),
  }),
  "an entry in a folder that the search skips": {
    "steamharness.json": manifest({}, { entry: ".flows/index.ts" }),
    ".flows/index.ts": current(single({ title: '⟦field-blank:: ""⟧' })),
  },
});
