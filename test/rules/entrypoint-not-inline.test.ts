import { expect, test } from "vitest";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { entry, executor, FLOW, single } from "../support/sources";

const usesOther = (other: string) => ({
  "index.ts": executor(["first"], {}, 'import { first } from "./other";\n'),
  "other.ts": other,
});

reports("entrypoint-not-inline", {
  "a spread, a helper, an object and a hole": executor([
    entry(),
    "⟦...more⟧",
    "⟦make()⟧",
    "⟦{}⟧",
    "⟦other.defineEntrypoint({})⟧⟦⟧",
  ]).replace("⟦⟧", ",⟦,⟧ ⟦x⟧"),
  "an argument, or none": executor(["workflow.defineEntrypoint(⟦options⟧)", "workflow.⟦defineEntrypoint⟧()"]),
});

fixes("entrypoint-not-inline", {
  "a constant moves, and its template stays as it is": [
    executor(
      ["first"],
      {},
      `${FLOW}// the first\nconst first = workflow.defineEntrypoint({\n  id: "main", // inside\n  title: \`a\n  b\`,\n  workflow: flow,\n  createInput() {},\n});\n`,
    ),
    "Inline first",
    '    workflow.defineEntrypoint({\n      id: "main", // inside\n      title: `a\n  b`,\n      workflow: flow,\n      createInput() {},\n    }),',
  ],
  "from another file, with what it needs": [
    usesOther(`export ${FLOW}export const first = ${entry()};`),
    "Inline first",
    "import { first, flow }",
  ],
  "an argument": [
    executor(["workflow.defineEntrypoint(o)"], {}, `${FLOW}const o = ${entry().slice(25)};\n`),
    "Inline o",
    "defineEntrypoint({\n",
  ],
  "a bare object": [executor([entry().slice(26, -1)]), "Wrap in workflow.defineEntrypoint", single()],
});

test.each([
  ["its own location", `export ${FLOW}export const first = ${entry({ createInput: "() => import('./data')" })};`],
  [
    "a variable that it assigns",
    `export ${FLOW}export let count = 0;\nexport const first = ${entry({ createInput: "() => count++" })};`,
  ],
  ["a private name", `${FLOW}export const first = ${entry()};`],
  ["a private type", `export ${FLOW}interface In {}\nexport const first = ${entry({}, "defineEntrypoint<In, In>")};`],
])("code that uses %s stays in its file", async (_, other) => {
  expect(await fixTitles(usesOther(other), "entrypoint-not-inline")).toEqual([]);
});
