import { t } from "../base/messages";
import { inlineCode } from "../fixes/inlining";
import type { Rule } from "./rule";

export const executorNotStatic: Rule = {
  code: "executor-not-static",
  severity: "warning",
  summary: () =>
    t(
      "An executor that is not written as an object literal cannot be read without running it, so none of it is checked.",
    ),

  *executor({ object, call }, program) {
    if (object || call.name !== "defineExecutor") return;
    const [argument] = call.args;
    yield {
      span: argument ?? call.member,
      message: t("This executor is not an object literal, so it cannot be checked. Write its fields here."),
      fixes: () => (argument ? inlineCode(program, argument, ({ kind }) => kind === "object") : []),
    };
  },
};
