import { expect, test } from "vitest";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { entry, executor, FLOW, single } from "../support/sources";

reports("field-not-static", {
  "names, templates and sums": single({ id: "⟦ID⟧", title: "⟦`a${1}`⟧", description: '⟦"a" + "b"⟧' }),
  "wrappers are read through, and are part of the range": single({
    id: '<string>("main")!',
    title: "⟦T as string⟧",
    description: "`plain` satisfies string",
  }),
  "a shorthand": single({ title: undefined, raw: "⟦title⟧", group: '{ ⟦id⟧, title: "Ops" }' }),
  "the default": executor([entry()], { defaultEntrypoint: "⟦FIRST⟧" }),
  "a value not typed yet": [single({ raw: "⟦description⟧: " }), "has no value"],
  "a key alone on its line leaves the next field be": single({
    title: undefined,
    createInput: undefined,
    raw: '⟦title⟧:\n createInput() {}, description: "d"',
  }),
});

fixes("field-not-static", {
  "a default that is no string": [executor([entry()], { defaultEntrypoint: "0" }), 'Change to "main"', single()],
  "a property of a constant": [
    single({ id: "IDS.main" }, `${FLOW}const IDS = { main: "main" } as const;\n`),
    "Inline IDS.main",
    'id: "main",',
  ],
  "a constant": [
    single({ id: "ID /* why */ as string" }, `${FLOW}const ID = 'main';\n`),
    "Inline ID",
    'id: "main"/* why */ ,',
  ],
  "a shorthand": [
    single({ title: undefined, raw: "title" }, `${FLOW}const title = "It's";\n`),
    "Inline title",
    'title: "It\'s"',
  ],
  "from another file, in this one's quotes": [
    {
      "index.ts": single({ title: "T" }, `import { T } from "./t";\n${FLOW}`).replaceAll('"', "'"),
      "t.ts": 'const U = "It\'s"; export const T = U;',
    },
    "Inline T",
    "title: 'It\\'s'",
  ],
});

test("what may change is not inlined", async () => {
  expect(await fixTitles(single({ title: "T" }, `${FLOW}let T = "a";\n`), "field-not-static")).toEqual([]);
});
