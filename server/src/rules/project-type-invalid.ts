import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { PROJECT_KINDS } from "../sdk/entrypoint";
import { stringOf } from "../syntax/value";
import type { Rule } from "./rule";

export const projectTypeInvalid: Rule = {
  code: "project-type-invalid",
  severity: "error",
  summary: () => t("The type of a project is workflow, conversation or bot."),

  *executor({ object, kind }, { file }) {
    const declared = stringOf(object, "projectType");
    if (!declared || PROJECT_KINDS.some((known) => known === declared.text)) return;
    yield {
      span: declared,
      message: t("{0} is no project type. Use one of {1}.", quoted(declared.text), listed(PROJECT_KINDS.map(quoted))),
      fixes: () => changeString(file, declared, kind === "conversation" ? PROJECT_KINDS : [kind]),
    };
  },
};
