import { fixes, reports } from "../support/rule-cases";
import { FLOW, single, withParams } from "../support/sources";

reports("params-not-static", {
  "elements, names and nested lists": withParams(
    "⟦...shared⟧",
    "⟦topic⟧",
    "{ name: ⟦NAME⟧ }",
    '⟦{ type: "string" }⟧',
    '{ kind: "auxiliary", id: "a", label: "A", fields: ⟦FIELDS⟧ }',
  ),
  "a kind that is not static is skipped": withParams("{ kind: KIND }"),
});

fixes("params-not-static", {
  "a list": [
    single({ params: "P" }, `${FLOW}const P = [{ name: "a" }] as const;\n`),
    "Inline P",
    'params: [{ name: "a" }],',
  ],
  "a name": [`const N = "a";\n${withParams("{ name: N }")}`, "Inline N", '{ name: "a" }'],
});
