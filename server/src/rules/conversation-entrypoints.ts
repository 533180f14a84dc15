import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { remove } from "../fixes/corrections";
import type { Rule } from "./rule";

export const conversationEntrypoints: Rule = {
  code: "conversation-entrypoints",
  severity: "error",
  summary: () => t("A conversation or a bot has one way in, and takes neither a list of entrypoints nor a default."),

  *executor({ object, kind }, { file }) {
    if (!object || kind === "workflow") return;
    for (const member of object.members) {
      if (member.name !== "entrypoints" && member.name !== "defaultEntrypoint") continue;
      yield {
        span: member.key,
        message: t(
          "A {0} project takes no {1}. Remove it, or make this a workflow project.",
          quoted(kind),
          quoted(member.name),
        ),
        fixes: () => [remove(file, object, member)],
      };
    }
  },
};
