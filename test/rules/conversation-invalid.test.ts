import { reports } from "../support/rule-cases";
import { bot, entry, executor } from "../support/sources";

const DRY = '[{ kind: "slash", name: "dry", flag: "--dry", type: "boolean" }]';
const talk = (fields: string, head = "") => bot(`params: ${DRY}, conversation: { ${fields} }`, head);

reports("conversation-invalid", {
  "own and built-in parameters, and constants": talk(
    'footer: [{ param: "model" }, { text, when: { param: "dry", value: "true" } }]',
    'const text = "Dry";\n',
  ),
  "an unknown parameter": talk('footer: [{ param: ⟦"wet"⟧ }]'),
  "a text and a parameter at once": talk('footer: [⟦{ text: "A", param: "dry" }⟧]'),
  "what SteamHarness sets": talk("⟦durable⟧: true, recovery: { ⟦enabled⟧: true }"),
  "a call": talk("collapseIntermediate: ⟦decide()⟧"),
  "an effect": talk('userInput: { effects: [{ when: ⟦{}⟧, params: { dry: ⟦true⟧, ⟦wet⟧: "x" } }] }'),
  "a command's action": talk('commands: [{ command: "a", label: "A", action: { kind: "export", ⟦text⟧: "x" } }]'),
  "parameters under a quoted key are not found": [
    bot(`"params": ${DRY}, conversation: { footer: [{ param: ⟦"dry"⟧ }] }`),
    "no quotes",
  ],
  "files for the llm engine": bot(
    "llm: {}, conversation: { attachments: { images: true, files: ⟦true⟧, videos: false } }",
    "",
    '"llm"',
  ),
  "in a workflow": executor([entry()], { conversation: "⟦TALK⟧" }),
});
