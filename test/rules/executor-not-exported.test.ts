import { fixes, reports } from "../support/rule-cases";
import { current, entry, executor, FLOW, registered } from "../support/sources";

const named = (declaration: string, member = "defineExecutor") =>
  executor([entry()], {}, FLOW, member).replace("export const executor = ", declaration);

reports("executor-not-exported", {
  "under another name": registered(named("export const runner = ", "⟦defineExecutor⟧")),
  "as the default": registered(named("export default ")),
  "through another file": registered('export { runner as executor } from "./app";', {
    "app.ts": current(named("export const runner = ")),
  }),
  "by a file that only imports it": registered('import "./app";', {
    "app.ts": current(named("export const executor = ", "⟦defineExecutor⟧")),
  }),
  "by CommonJS": registered(named("module.exports.executor = ")),
  "where only a comment and a string speak of exports": registered(
    named('// Builds the exports.\nconst title = "Weekly exports";\nconst runner = ', "⟦defineExecutor⟧"),
  ),
  "not in a loose project": named("const runner = "),
});

fixes("executor-not-exported", {
  "a constant": [registered(named("const runner = ")), "Export the executor", "export { runner as executor };"],
  "a bare call": [registered(named("")), "Export the executor", "export default steamharness.defineExecutor("],
});
