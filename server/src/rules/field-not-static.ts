import { t } from "../messages";
import { quoted } from "../plain-text";
import { idsOf } from "../project/definitions";
import type { Program } from "../project/program";
import { ENTRYPOINT, EXECUTOR, GROUP } from "../project/shapes/entrypoint";
import type { Shape } from "../project/shapes/shape";
import { excerpt } from "../source/excerpt";
import { memberOf, type ObjectValue } from "../source/value";
import type { Problem, Rule } from "./rule";
import { chooseString, quoteValue } from "./shared/corrections";
import { inlineString } from "./shared/inlining";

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
