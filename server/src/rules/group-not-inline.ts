import type { Fix } from "../edits/edit";
import { groupCode } from "../edits/groups";
import { setValue } from "../edits/members";
import { titleFrom } from "../edits/naming";
import { t } from "../messages";
import { isBlank, quoted } from "../plain-text";
import { readGroup } from "../project/groups";
import { groupsAround, type Program } from "../project/program";
import { excerpt } from "../source/excerpt";
import { type Member, memberOf, type Value } from "../source/value";
import type { Rule } from "./rule";
import { remove } from "./shared/corrections";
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
    const spell = (value: Value): string | undefined => {
      const { valid, id, title, order } = readGroup({ ...member, value }) ?? {};
      return valid && id && title ? groupCode(file, { id: id.text, title: title.text, order }) : undefined;
    };
    yield {
      span: member.value,
      message: t(
        "A group must be an object literal, but this is {0}. Write its id and title here, or remove it.",
        excerpt(file, member.value),
      ),
      autofix: () => inlineData(program, member, spell),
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
