import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { chooseString, quoteValue } from "../fixes/corrections";
import { inlineString } from "../fixes/inlining";
import { idsOf } from "../model/definitions";
import type { Program } from "../model/program";
import { ENTRYPOINT, EXECUTOR, GROUP } from "../sdk/entrypoint";
import type { Shape } from "../sdk/shape";
import { memberOf, type ObjectValue } from "../syntax/value";
import type { Rule } from "./rule";

const stringFields = (shape: Shape): string[] =>
  [...shape].flatMap(([name, { type, values }]) => (type === "string" && !values ? [name] : []));
const [OF_EXECUTOR, OF_ENTRYPOINT, OF_GROUP] = [stringFields(EXECUTOR), stringFields(ENTRYPOINT), stringFields(GROUP)];

export const fieldNotStatic: Rule = {
  code: "field-not-static",
  severity: "error",
  summary: () =>
    t(
      "Ids, titles, descriptions and the default must be string literals, since SteamHarness reads them without running the file.",
    ),

  executor: (executor, program) =>
    executor.object && executor.kind === "workflow"
      ? check(program, executor.object, OF_EXECUTOR, () => idsOf(executor))
      : [],

  *entrypoint({ object, group }, program) {
    yield* check(program, object, OF_ENTRYPOINT);
    if (!group) return;
    const ownFields = OF_GROUP.filter((name) => !group.strays.some((stray) => stray.name === name));
    yield* check(program, group.object, ownFields);
  },
};

function* check(
  program: Program,
  object: ObjectValue,
  names: readonly string[],
  choices?: () => string[],
): Iterable<Problem> {
  const { file } = program;
  for (const name of names) {
    const member = memberOf(object, name);
    if (!member || member.value.kind === "string") continue;
    const { value } = member;
    yield {
      span: value,
      message:
        value.kind === "dynamic" && value.form === "absent"
          ? t("{0} has no value. Write a string in quotes.", quoted(name))
          : t(
              "{0} must be a string literal, but is {1}. Write the text here, in quotes.",
              quoted(name),
              excerpt(file, value),
            ),
      autofix: () => inlineString(program, member),
      fixes: () => (choices ? chooseString(file, member, choices()) : quoteValue(file, member)),
    };
  }
}
