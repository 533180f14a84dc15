import { reports } from "../support/rule-cases";
import { bot } from "../support/sources";

const slash = (name: string, rest = "") =>
  `{ kind: "slash", name: ${name}, flag: "--${name.replace(/\W/g, "")}x", type: "boolean"${rest} }`;
const command = (word: string) =>
  `conversation: { commands: [{ command: ${word}, label: "L", action: { kind: "export" } }] }`;

reports("command-invalid", {
  "a name that is no word": bot(`params: [${slash('⟦"dryRun"⟧')}, ${slash('"wetRun"', ', command: "wet"')}]`),
  "a command that a parameter has": bot(`params: [${slash('"save"')}], ${command('⟦"save"⟧')}`),
  "the built-in one": bot(command('⟦"plan"⟧')),
  "unless it is turned off": bot(`agent: { paramOptions: { fields: { plan: false } } }, ${command('"plan"')}`),
});
