import { repeats } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { builtInParamsOf, commandsOf } from "../model/bots";
import { isBotCall } from "../model/definitions";
import { isRefusal } from "../model/fault";
import { WORD } from "../sdk/needs";
import type { StringValue } from "../syntax/value";
import type { Rule } from "./rule";

export const commandInvalid: Rule = {
  code: "command-invalid",
  severity: "error",
  summary: () =>
    t(
      "Each slash command of a bot is a lower-case word that no other command has. A parameter's command is its name, or its option's value, unless it says another.",
    ),

  *executor(executor, { file }) {
    if (!isBotCall(executor.call)) return;
    const { ofParams, ofConversation } = commandsOf(file, executor);
    const blamed = new Set(executor.faults.filter(isRefusal).map(({ span }) => span.start));
    const commands = [...ofParams, ...ofConversation].filter(({ start }) => !blamed.has(start));
    const builtIn = builtInParamsOf(executor).flatMap(({ name, action }) => (action === undefined ? [name] : []));
    const isWord = ({ text }: StringValue): boolean => WORD.accepts(text, {});
    for (const command of commands) {
      const name = quoted(command.text);
      if (!isWord(command))
        yield {
          span: command,
          message: t("{0} cannot be a slash command. Give it a key command that is {1}.", name, WORD.describe()),
        };
      else if (builtIn.includes(command.text))
        yield { span: command, message: t("A bot already has {0} built in. Choose another {1}.", name, "command") };
    }
    for (const { item, first } of repeats(commands.filter(isWord), ({ text }) => text)) {
      yield {
        span: item,
        message: t("The bot already has the command {0}. Give this one its own.", quoted(item.text)),
        related: [{ file, span: first, message: t("First used here.") }],
      };
    }
  },
};
