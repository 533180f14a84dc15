import { expect, test } from "vitest";
import { checked } from "../support/engine";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { FLOW, OPS, single, withGroups } from "../support/sources";

reports("group-not-inline", {
  "a name, nothing and a string": withGroups("⟦OPS⟧", "⟦undefined⟧", "⟦null⟧", '⟦"ops"⟧', `(${OPS})`),
});

fixes("group-not-inline", {
  "a constant": [single({ group: "G" }, `${FLOW}const G = ${OPS} as const;\n`), "Inline G", `group: ${OPS},`],
  "from another file": [
    { "index.ts": single({ group: "G" }, `import G from "./g";\n${FLOW}`), "g.ts": `export default ${OPS};` },
    "Inline G",
    `group: ${OPS},`,
  ],
  "a property of a frozen table, with a private constant in it": [
    {
      "index.ts": single({ group: "G.ops" }, `import { G } from "./g";\n${FLOW}`),
      "g.ts": `const T = "Ops";\nexport const G = Object.freeze({ ops: ${OPS.replace('"Ops"', "T")} });`,
    },
    "Inline G.ops",
    `group: ${OPS},`,
  ],
  "an id": [withGroups('"ops"', OPS), 'Write out the group "ops"', withGroups(OPS, OPS)],
  removal: [withGroups("undefined"), "Remove group", single()],
});

test("a constant that is changed later is not inlined", async () => {
  expect(
    await fixTitles(single({ group: "G" }, `${FLOW}const G = ${OPS};\nG.title = "Other";\n`), "group-not-inline"),
  ).toEqual(["Remove group"]);
});

test("fix-all leaves a constant that may change under another name", async () => {
  const { findings } = await checked(single({ group: "G" }, `${FLOW}const G = ${OPS};\ndecorate(G);\n`));
  expect(findings.map(({ autofix }) => autofix?.())).toEqual([undefined]);
});
