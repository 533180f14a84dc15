import { reports } from "../support/rule-cases";
import { single } from "../support/sources";

const nested = (depth: number) => `const deep = ${"[".repeat(depth)}${"]".repeat(depth)};\n`;
const LARGE = `/*${" ".repeat(5 * 1024 * 1024)}*/`;

reports("file-skipped", {
  "at the limit of nesting": nested(200) + single(),
  "just past it": [`⟦⟧${nested(201)}${single()}`, "200 levels"],
  "so deep that the parser gives up, beside a project that is still checked": {
    "a.ts": `⟦⟧${nested(50_000)}${single()}`,
    "b.ts": single({ title: '⟦field-blank:: ""⟧' }),
  },
  "a long chain is no nesting": `const text = ${'"a" + '.repeat(20_000)}"a";\n${single()}`,
  "a large executor": [`⟦⟧${LARGE}${single()}`, "5 MB"],
  "a large import, with no word on what it defines": {
    "index.ts": single({}, 'import { flow } from "./a";\n'),
    "a.ts": `⟦⟧${LARGE}`,
  },
  "a large bundle that defines nothing": { "index.ts": single(), "bundle.js": LARGE },
});
