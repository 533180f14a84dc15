import { reports } from "../support/rule-cases";
import { bot } from "../support/sources";

const llm = (fields: string, head = "") => bot(fields, head, '"llm"');

reports("bot-invalid", {
  "constants, also joined and behind a name": llm(
    "llm",
    'const prompt = ["a", "b"].join("\\n");\nconst llm = { systemPrompt: prompt, temperature: 0, createTools() {} };\n',
  ),
  "an unknown engine": bot("", "", '⟦"robot"⟧'),
  "an engine by name": bot("", 'const E = "agent";\n', "⟦E⟧"),
  "no object": "steamharness.defineBot(⟦setup⟧);",
  "a spread, and the other engine's keys": bot("⟦...base⟧, ⟦llm⟧: {}"),
  "llm is needed for its engine": 'steamharness.defineBot(⟦{ engine: "llm" }⟧);',
  "the model's settings": llm(
    'llm: { modelSource: ⟦"mine"⟧, model: ⟦" "⟧, temperature: ⟦-1⟧, maxOutputTokens: ⟦1.5⟧, ⟦topP⟧: 1 }',
  ),
  "an imported prompt, or one from further down":
    llm("llm: { systemPrompt: ⟦A⟧, model: ⟦B⟧ }", 'import { A } from "./a";\n') + 'const B = "b";',
  "the agent's settings": bot(
    "agent: { effort: ⟦pick()⟧, ⟦params⟧: [], skills: load(), paramOptions: { fields: { plan: ⟦true⟧, ⟦tone⟧: false } } }",
  ),
  "constants that double forty times are refused, and not written out": bot(
    "agent: { tools: ⟦c40⟧ }",
    `const c0 = 1;\n${Array.from({ length: 40 }, (_, n) => `const c${n + 1} = [c${n}, c${n}];\n`).join("")}`,
  ),
  memory: bot('memory: { enabled: ⟦"yes"⟧, ⟦size⟧: 1 }'),
});
