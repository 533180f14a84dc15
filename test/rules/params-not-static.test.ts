import { fixes, reports } from "../support/rule-cases";
import { FLOW, single, withParams } from "../support/sources";

reports("params-not-static", {
  "elements, names and nested lists": withParams(
    "⟦...shared⟧",
    "⟦topic⟧",
    "{ name: ⟦NAME⟧, flag: ⟦FLAG⟧ }",
    '⟦{ type: "string" }⟧',
    '{ kind: "auxiliary", id: "a", label: "A", fields: ⟦FIELDS⟧ }',
  ),
  "a kind that cannot be read is the one fault": withParams('{ kind: ⟦param-invalid:: KIND⟧, id: "a", label: "A" }'),
  "so is one that is absent": [
    withParams('⟦param-invalid:: { id: "a", label: "A", fields: [] }⟧'),
    '"kind" is missing',
  ],
  "a positional needs a flag too": [withParams('⟦{ name: "a", type: "positional" }⟧'), "positional too"],
  "the shorthand passes, unread": single({ raw: "⟦value-dropped:: params⟧" }),
});

fixes("params-not-static", {
  "a flag that is free": [
    withParams('{ name: "dryRun" }', '{ name: "b", flag: "--dry-run" }'),
    'Add flag: "--dry-run2"',
    '{ name: "dryRun", flag: "--dry-run2" }',
  ],
  "a list": [
    single({ params: "P" }, `${FLOW}const P = [{ name: "a", flag: "--a" }] as const;\n`),
    "Inline P",
    'params: [{ name: "a", flag: "--a" }],',
  ],
  "a name": [`const N = "a";\n${withParams('{ name: N, flag: "--a" }')}`, "Inline N", '{ name: "a", flag: "--a" }'],
});
