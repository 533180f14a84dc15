import { reports } from "../support/rule-cases";
import { FLOW, single } from "../support/sources";

reports("node-name-conflict", {
  "in any scope of any file": {
    "index.ts": single({}, `import "./a";\n${FLOW}workflow.createUserInputNode();\n`),
    "a.ts":
      "function f(userInput) { const ⟦user_input⟧ = { ⟦userInput⟧() {} }; } interface UserInput {} class C { ⟦userInput⟧ = 1; }",
  },
});
