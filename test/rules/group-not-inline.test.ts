import { expect, test } from "vitest";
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
  "an id": [withGroups('"ops"', OPS), 'Write out the group "ops"', withGroups(OPS, OPS)],
  removal: [withGroups("undefined"), "Remove group", single()],
});

test("a constant that is changed later is not inlined", async () => {
  expect(
    await fixTitles(single({ group: "G" }, `${FLOW}const G = ${OPS};\nG.title = "Other";\n`), "group-not-inline"),
  ).toEqual(["Remove group"]);
});
