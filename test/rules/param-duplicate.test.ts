import { fixes, reports } from "../support/rule-cases";
import { entry, executor, withParams } from "../support/sources";

const action = (id: string, field: string) => `{ kind: "auxiliary", id: ${id}, label: "A", fields: [${field}] }`;

reports("param-duplicate", {
  "names, flags and action ids": withParams(
    action('"a"', '{ name: "x", flag: "--x", shortFlag: "-x" }'),
    action('⟦"a"⟧', '{ name: ⟦"x"⟧, flag: ⟦"-x"⟧ }'),
  ),
  "another entrypoint has its own": executor([
    entry({ params: '[{ name: "x", flag: "--x" }]' }),
    entry({ id: '"b"', params: '[{ name: "x", flag: "--x" }]' }),
  ]),
});

fixes("param-duplicate", {
  "an unused name": [withParams('{ name: "x", flag: "-a" }', '{ name: "x", flag: "-b" }'), 'Change to "x2"', '"x2"'],
});
