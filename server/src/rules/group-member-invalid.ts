import { erase, type Fix, replace } from "../edits/edit";
import { t } from "../messages";
import { quoted } from "../plain-text";
import type { Group } from "../project/groups";
import type { Program } from "../project/program";
import { GROUP } from "../project/shapes/entrypoint";
import { excerpt } from "../source/excerpt";
import { bare, type Member } from "../source/value";
import type { Rule } from "./rule";
import { changeKey, didYouMean, intendedKey, remove } from "./shared/corrections";
import { spellGroup } from "./shared/group-data";

export const groupMemberInvalid: Rule = {
  code: "group-member-invalid",
  severity: "error",
  summary: () => t("A group holds id, title and order, each at most once and as a plain property, and nothing else."),

  *entrypoint({ object, group }, program) {
    // A group whose brace is missing takes in the fields that follow it.
    if (!group || !object.closed) return;
    const { file } = program;
    for (const member of group.strays) {
      const intended =
        member.name === undefined || GROUP.has(member.name) ? undefined : intendedKey(group.object, member, GROUP);
      yield {
        span: member,
        message: explain(member, intended),
        fixes: () => [
          ...(member.form === "spread" ? inlineSpread(program, group, member) : changeKey(file, member, intended)),
          remove(file, group.object, member),
        ],
      };
    }
  },
};

function inlineSpread(program: Program, { object }: Group, spread: Member): Fix[] {
  const { file } = program;
  const code = spellGroup(program, object, file);
  if (code === undefined) return [];
  return [
    {
      title: t("Inline {0}", excerpt(file, spread)),
      edits: [replace(file, bare(object), erase(file, bare(object)).text + code)],
    },
  ];
}

function explain({ form, name }: Member, intended: string | undefined): string {
  if (name === undefined || form === "method") {
    return t("A group takes no spread, method or computed key. Write id, title and order as plain properties.");
  }
  if (GROUP.has(name)) return t("This group already has {0}. Remove one of the two.", quoted(name));
  return t("A group takes only id, title and order, not {0}. {1}", quoted(name), didYouMean(intended, t("Remove it.")));
}
