import { fixes, reports } from "../support/rule-cases";
import { single } from "../support/sources";

const entries = (...items: string[]) => `{ "entries": [${items.join(", ")}] }`;
const inline = (file: string, id: string) =>
  `{ "entryId": "a", "root": ".", "entry": ${file}, "schedulePresets": [{ "entrypointId": ${id} }] }`;

reports("manifest-reference", {
  "an unknown id": {
    "index.ts": single(),
    "steamharness.json": entries(inline('"./index.ts"', '⟦"mian"⟧'), inline('"index.ts"', '"main"')),
  },
  "a missing file, with no word on its ids": { "steamharness.json": entries(inline('⟦"gone.ts"⟧', '"main"')) },
  "an entry that re-exports its executor": {
    "index.ts": 'export * from "./app";',
    "app.ts": single(),
    "steamharness.json": entries(inline('"index.ts"', '⟦"x"⟧')),
  },
  "the older key": {
    "index.ts": single(),
    "package.json": `{ "steamHarness": ${entries(inline('"index.ts"', '⟦"x"⟧'))} }`,
  },
  "child manifests, each fault once": {
    "steamharness.json": entries('{ "entryId": "a", "root": "a" }', '{ "entryId": "b", "root": ⟦"b"⟧ }'),
    "a/steamharness.json": '{ "entry": "index.ts", "schedulePresets": [{ "entrypointId": ⟦"x"⟧ }] }',
    "a/index.ts": single(),
  },
  "ids that cannot be read": {
    "index.ts": single({ id: "⟦field-not-static:: ID⟧" }),
    "steamharness.json": entries(inline('"index.ts"', '"x"')),
  },
  "a broken manifest hides nothing": {
    "index.ts": single({ title: '⟦field-blank:: ""⟧' }),
    "steamharness.json": '{ "entries": [7, null, { "entry',
  },
});

fixes("manifest-reference", {
  "an id": [
    { "index.ts": single(), "steamharness.json": entries(inline('"index.ts"', '"mian"')) },
    'Change to "main"',
    '"entrypointId": "main"',
  ],
});
