import { reports } from "../support/rule-cases";
import { single } from "../support/sources";

reports("syntax-error", {
  "in a file that a project reaches": { "index.ts": `import "./a";\n${single()}`, "a.ts": "const a = ⟦;⟧" },
  "where it swallows the executor": `const text = \`;\n${single()}⟦⟧`,
});
