import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { titleFrom } from "../base/plain-text";
import { freshGroupId } from "../edits/naming";
import { changeString } from "../fixes/corrections";
import { blankFault } from "../model/definitions";
import { groupsAround, type Program } from "../model/program";
import type { StringValue } from "../syntax/value";
import type { Rule } from "./rule";

export const fieldBlank: Rule = {
  code: "field-blank",
  severity: "error",
  summary: () => t("An entrypoint's title, and a group's id and title, must hold more than white space."),

  *entrypoint({ id, title, group, call }, program) {
    yield* check(program, "title", title, () => titleFrom(id?.text));
    if (!group) return;
    yield* check(program, "group.id", group.id, () =>
      freshGroupId(group.title?.text ?? "", [...groupsAround(program, call).keys()]),
    );
    yield* check(
      program,
      "group.title",
      group.title,
      () => groupsAround(program, call).get(group.id?.text ?? "")?.title ?? titleFrom(group.id?.text),
    );
  },
};

function check({ file }: Program, name: string, value: StringValue | undefined, suggest: () => string): Problem[] {
  const message = value && blankFault(name, value.text);
  if (!value || message === undefined) return [];
  return [{ span: value, message, fixes: () => changeString(file, value, [suggest()]) }];
}
