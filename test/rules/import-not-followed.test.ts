import { fixes, reports } from "../support/rule-cases";
import { current, FLOW, registered, single } from "../support/sources";

const importing = (specifier: string, files: Record<string, string>) =>
  registered(single({}, `import { flow } from ${specifier};\n`), files);
const HOME = current(`export ${FLOW}`);

reports("import-not-followed", {
  "what is found": importing('"./flows"', {
    "flows/index.ts": 'export * from "./a.flow.js";',
    "flows/a.flow.ts": HOME,
  }),
  "a dot in the name": importing('⟦"./a.flow"⟧', { "a.flow.ts": HOME }),
  "further along the way, and not beside it": importing('"./all"', {
    "all.ts": 'export * from ⟦"./a"⟧;\nexport * from "./b";',
    "a.tsx": HOME,
    "b.tsx": "export const other = 1;",
  }),
  "a script with a .d.ts": [importing('⟦"./a.js"⟧', { "a.js": HOME, "a.d.ts": "" }), ".d.ts"],
  "not in a loose project": { "index.ts": single({}, 'import { flow } from "./a.flow";\n'), "a.flow.ts": HOME },
});

fixes("import-not-followed", {
  ".js for .ts": [importing('"./a.flow"', { "a.flow.ts": HOME }), 'Change to "./a.flow.js"', 'from "./a.flow.js"'],
  "the real extension for any other": [importing('"./a"', { "a.jsx": HOME }), 'Change to "./a.jsx"', 'from "./a.jsx"'],
});
