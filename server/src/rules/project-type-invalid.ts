import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { unwrapValue } from "../edits/members";
import { literal } from "../edits/style";
import { changeString, chooseString } from "../fixes/corrections";
import { addString } from "../fixes/faults";
import { inlineData } from "../fixes/inlining";
import { entryTypeOf, type Executor, isBotCall } from "../model/definitions";
import { lacksReadableExecutor, type Program } from "../model/program";
import { EXECUTOR, PROJECT_KINDS } from "../sdk/entrypoint";
import { memberOf, type ObjectValue, stringOf } from "../syntax/value";
import type { Rule } from "./rule";

export const projectTypeInvalid: Rule = {
  code: "project-type-invalid",
  severity: "error",
  summary: () =>
    t(
      "The type of a project is workflow, conversation or bot. In a registered project, defineExecutor must say workflow, as a bare string.",
    ),

  *executor(executor, program) {
    const { object, kind, call } = executor;
    const { file, registered } = program;
    if (!object || isBotCall(call)) return;
    if (registered) return yield* checkRegistered(program, executor, object);
    const declared = stringOf(object, "projectType");
    if (!declared || PROJECT_KINDS.some((known) => known === declared.text)) return;
    yield {
      span: declared,
      message: t("{0} is no project type. Use one of {1}.", quoted(declared.text), listed(PROJECT_KINDS, quoted)),
      fixes: () => changeString(file, declared, kind === "conversation" ? PROJECT_KINDS : [kind]),
    };
  },
};

function checkRegistered(program: Program, executor: Executor, object: ObjectValue): Problem[] {
  const { file } = program;
  const member = memberOf(object, "projectType");
  // A wrapper round the whole object is `indirect-form`'s.
  if (entryTypeOf(executor) || object.unwrapped || (!member && !object.closed)) return [];
  if (!member) {
    const message = t("This executor has no {0}. Add it.", 'projectType: "workflow"');
    return [
      {
        span: executor.call.member,
        message,
        fixes: () => [addString(file, program, { object, shape: EXECUTOR }, "projectType", "workflow")],
      },
    ];
  }
  const { value } = member;
  if (value.kind === "string" && (value.text === "conversation" || value.text === "bot")) {
    return [
      {
        span: value,
        message: t(
          "defineExecutor no longer makes a {0}. Write it with defineBot, or make it a workflow.",
          quoted(value.text),
        ),
      },
    ];
  }
  const isBareText = value.kind === "string" && !value.unwrapped;
  if (!isBareText && member.form === "property" && !lacksReadableExecutor(program)) return [];
  const isWrapped = value.kind === "string" && value.text === "workflow";
  return [
    {
      span: value,
      message: t(
        "The projectType of an executor must be the bare string {0}, but is {1}.",
        quoted("workflow"),
        excerpt(file, value),
      ),
      autofix: () =>
        isWrapped
          ? { title: t("Remove the wrapper"), edits: unwrapValue(file, value) }
          : inlineData(program, member, (constant) =>
              constant.kind === "string" && constant.text === "workflow" ? literal(file, constant.text) : undefined,
            ),
      fixes: () => chooseString(file, member, ["workflow"]),
    },
  ];
}
