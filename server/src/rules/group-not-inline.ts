import type { Fix } from "../edits/edit";
import { groupCode } from "../edits/groups";
import { setValue } from "../edits/members";
import { titleFrom } from "../edits/naming";
import { t } from "../messages";
import { isBlank, quoted } from "../plain-text";
import { groupsAround, type Program } from "../project/program";
import { excerpt } from "../source/excerpt";
import { type Member, memberOf } from "../source/value";
import type { Rule } from "./rule";
import { remove } from "./shared/corrections";
import { spellGroup } from "./shared/group-data";
import { inlineCode, inlineData } from "./shared/inlining";

export const groupNotInline: Rule = {
  code: "group-not-inline",
  severity: "error",
  summary: () =>
    t("A group must be an object literal in each entrypoint. SteamHarness does not follow a shared constant."),

  *entrypoint({ object, group }, program) {
    const member = memberOf(object, "group");
    if (!member || group) return;
    const { file } = program;
    yield {
      span: member.value,
      message: t(
        "A group must be an object literal, but this is {0}. Write its id and title here, or remove it.",
        excerpt(file, member.value),
      ),
      autofix: () => inlineData(program, member, (value, home) => spellGroup(program, value, home)),
      fixes: async () => [
        ...expandId(program, member),
        ...(await inlineCode(program, member, ({ kind }) => kind === "object")),
        remove(file, object, member),
      ],
    };
  },
};

/** For `group: "ops"`. */
function expandId(program: Program, member: Member): Fix[] {
  const { value } = member;
  if (value.kind !== "string" || isBlank(value.text)) return [];
  const form = groupsAround(program, value).get(value.text) ?? { id: value.text, title: titleFrom(value.text) };
  return [
    {
      title: t("Write out the group {0}", quoted(form.id)),
      edits: setValue(program.file, member, groupCode(program.file, form)),
    },
  ];
}
