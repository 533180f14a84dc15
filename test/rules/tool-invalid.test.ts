import { fixes, reports } from "../support/rule-cases";
import { bot, FLOW, single } from "../support/sources";

const llm = (tools: string, head = "") => bot(`llm: {}, tools: ${tools}`, head, '"llm"');

reports("tool-invalid", {
  "an approval mode": single({
    tools: '[{ name: "a", approvalMode: ⟦"never"⟧ }, { name: "b", approvalMode: ⟦MODE⟧ }]',
  }),
  "not of a tool that is dropped": single({ tools: '[{ name: ⟦value-dropped:: NAME⟧, approvalMode: "never" }]' }),
  "an agent's tools may be made": bot("tools: ⟦value-dropped:: makeTools()⟧"),
  "an llm bot's may not": llm("⟦makeTools()⟧"),
  "their names, also in a constant": llm("TOOLS", 'const TOOLS = [{ name: "a_b-1" }, { name: ⟦"find order"⟧ }];\n'),
});

fixes("tool-invalid", {
  "a constant": [
    single({ tools: '[{ name: "a", approvalMode: M }]' }, `${FLOW}const M = "plan";\n`),
    "Inline M",
    'approvalMode: "plan"',
  ],
});
