import { expect, test } from "vitest";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { entry, FLOW, PROJECT, single } from "../support/sources";

const using = (head: string, files: Record<string, string> = {}, name = "flow") => ({
  "index.ts": single({ workflow: name }, `${head}\n`),
  ...files,
});

const lost = (head: string, files: Record<string, string> = {}) => using(head, files, "⟦flow⟧");
const FROM_A = 'import { flow } from "./a";';
const DEFINES = `export ${FLOW}`;

reports("workflow-unresolved", {
  "an export under another name": using(FROM_A, {
    "a.ts": `const own = ${PROJECT} as Project; export { own as flow };`,
  }),
  "a default export of a name": using('import flow from "./a.mjs";', { "a.mts": `${FLOW}export default flow;` }),
  "re-exports of every form": using(FROM_A, {
    "a/index.js": 'export * from "../b";',
    "b.tsx": 'import c from "./c.js"; export { c as flow }; const view = <p />;',
    "c.ts": 'export { flow as default } from "./d";',
    "d.ts": DEFINES,
  }),
  "two stars that lead to one definition": using(FROM_A, {
    "a.ts": 'export * from "./b"; export * from "./c";',
    "b.ts": 'export * from "./c";',
    "c.ts": DEFINES,
  }),
  "an own export hides a star": using(FROM_A, {
    "a.ts": `export * from "./b"; ${DEFINES}`,
    "b.ts": "export const flow = 1;",
  }),
  "a declaration further down, and a namesake in another scope": `${single({}, "function f(flow) {}\n")}${FLOW}`,
  "a folder's package": using(FROM_A, { "a/package.json": '{ "main": "lib/flow.js" }', "a/lib/flow.ts": DEFINES }),
  "a cycle of imports": using(FROM_A, { "a.ts": `import "./index"; ${DEFINES}` }),
  "no declaration": [lost("", { "a.ts": DEFINES }), "neither declared nor imported"],
  "a namesake that is not the one imported": [
    lost(FROM_A, { "a.ts": "export function flow() {}", "b.ts": DEFINES }),
    "not a defineProject result",
  ],
  "a path alias": [lost('import { flow } from "@/a";', { "a.ts": DEFINES }), 'path alias "@/a"'],
  "a missing file": [lost(FROM_A, { "a.d.ts": "export declare const flow: 1;" }), "no such source file"],
  "a type-only import": [lost('import { type flow } from "./a";', { "a.ts": DEFINES }), "type only"],
  "a type-only re-export": [lost(FROM_A, { "a.ts": 'export type { flow } from "./b";', "b.ts": DEFINES }), "type only"],
  "a file outside the root": [
    {
      "p/package.json": "{}",
      "p/index.ts": single({ workflow: "⟦flow⟧" }, 'import { flow } from "../a";\n'),
      "a.ts": DEFINES,
    },
    "outside",
  ],
  "a copy": [lost(`const original = ${PROJECT};\nconst flow = original;`), 'a copy of "original"'],
  "a property": [using('import * as a from "./a";', { "a.ts": DEFINES }, "⟦a.flow⟧"), "property access"],
  "a call in place": [using("", {}, `⟦${PROJECT}⟧`), "is a call"],
  "a parameter that shadows it": [
    `${FLOW}function make({ flow }) { return ${entry({ workflow: "⟦flow⟧" })}; }`,
    "shadows",
  ],
  "a var from an inner block": `${FLOW}function make() { ${entry({ workflow: "⟦flow⟧" })}; { var flow; } }`,
  "two stars": [
    lost(FROM_A, { "a.ts": 'export * from "./b"; export * from "./c";', "b.ts": DEFINES, "c.ts": DEFINES }),
    "ambiguous",
  ],
  "a star does not pass a default": [
    lost('import flow from "./a";', { "a.ts": 'export * from "./b";', "b.ts": `export default ${PROJECT};` }),
    "does not export",
  ],
  "a cycle": [lost(FROM_A, { "a.ts": 'export { flow } from "./b";', "b.ts": 'export { flow } from "./a";' }), "cycle"],
});

fixes("workflow-unresolved", {
  "a first import": [
    using("// about the executor", { "flows/index.ts": DEFINES }),
    "Import flow from flows/index.ts",
    'import { flow } from "./flows";\n\n// about',
  ],
  "in the file's style": [
    using("import { x } from './x.js' // x", { "x.ts": "", "a.ts": DEFINES }),
    "Import flow from a.ts",
    "// x\nimport { flow } from './a.js'\n",
  ],
  "into an import of that file": [
    using('import {\n  x,\n} from "./a";', { "a.ts": DEFINES }),
    "Import flow from a.ts",
    "  x,\n  flow,\n}",
  ],
  "below a directive": [
    using('"use strict";', { "a.ts": DEFINES }),
    "Import flow from a.ts",
    `"use strict";\n${FROM_A}`,
  ],
  "a default export": [
    using("", { "a.ts": `export default ${PROJECT};` }),
    "Import flow from a.ts",
    'import flow from "./a";',
  ],
  "in place of an alias": [
    using('import { flow } from "@/a";', { "a.ts": DEFINES }),
    "Import flow from a.ts",
    `${FROM_A}\nexport const`,
  ],
  "out of a type import": [
    using('import type { T, flow } from "./a";', { "a.ts": DEFINES }),
    "Import flow from a.ts",
    'import type { T } from "./a"',
  ],
  "beside a namesake": [using("const flow = 1;", { "a.ts": DEFINES }), "Import flow from a.ts", "flow as flow2"],
  "the original of a copy": [
    using(`const original = ${PROJECT};\nconst flow = original;`),
    "Change to original",
    "workflow: original",
  ],
  "a new project": [using('import "./a";'), "Define the project flow", '"./a";\n\nconst flow = workflow.defineProject'],
});

test("a project under another root is not offered", async () => {
  expect(
    await fixTitles(using("", { "other/package.json": "{}", "other/a.ts": DEFINES }), "workflow-unresolved"),
  ).toEqual(["Define the project flow"]);
});

reports("workflow-unresolved", {
  "an awaited definition": single({}, `const flow = await ${PROJECT};\n`),
  "a broken re-export is named by its file": [
    {
      "index.ts": single({ workflow: "⟦flow⟧" }, 'import { flow } from "./all";\n'),
      "all.ts": 'export * from "./gone";',
    },
    'In all.ts: "flow" is imported from "./gone"',
  ],
});
