import { reports } from "../support/rule-cases";
import { FLOW, single } from "../support/sources";

const nodes = (...calls: string[]) => single({}, `${FLOW}[${calls.map((call) => `workflow.${call}`).join(", ")}];\n`);

reports("node-name-duplicate", {
  "standard names": nodes("createOutputNode()", "⟦createDetailsOutputNode⟧({})", 'createLLMNode({ name: ⟦"Output"⟧ })'),
  "names that are not static": nodes(
    "createLLMNode({ name: a })",
    "createLLMNode({ name: a })",
    "createLLMNode(options)",
    "⟦createLLMNode⟧({ name })",
  ),
  "across files": {
    "index.ts": `import "./a";\n${nodes("createTimerNode()")}`,
    "a.ts": "workflow.⟦createTimerNode⟧();",
  },
});
