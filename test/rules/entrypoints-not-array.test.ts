import { fixes, reports } from "../support/rule-cases";
import { entry, executor, FLOW } from "../support/sources";

reports("entrypoints-not-array", {
  "a computed list, with no word on the default": executor([], { entrypoints: "⟦[a].concat(b)⟧" }),
});

fixes("entrypoints-not-array", {
  "a constant": [
    executor([], { entrypoints: "list" }, `${FLOW}const list = [${entry()}];\n`),
    "Inline list",
    `${FLOW}export const executor`,
  ],
});
