import { t } from "../messages";
import { quoted } from "../plain-text";
import { GROUP } from "../project/shapes/entrypoint";
import type { Member } from "../source/value";
import type { Rule } from "./rule";
import { changeKey, didYouMean, intendedKey, remove } from "./shared/corrections";

export const groupMemberInvalid: Rule = {
  code: "group-member-invalid",
  severity: "error",
  summary: () => t("A group holds id, title and order, each at most once and as a plain property, and nothing else."),

  *entrypoint({ group }, { file }) {
    if (!group) return;
    for (const member of group.strays) {
      const intended =
        member.name === undefined || GROUP.has(member.name) ? undefined : intendedKey(group.object, member, GROUP);
      yield {
        span: member,
        message: explain(member, intended),
        fixes: () => [...changeKey(file, member, intended), remove(file, group.object, member)],
      };
    }
  },
};

function explain({ form, name }: Member, intended: string | undefined): string {
  if (name === undefined || form === "method") {
    return t("A group takes no spread, method or computed key. Write id, title and order as plain properties.");
  }
  if (GROUP.has(name)) return t("This group already has {0}. Remove one of the two.", quoted(name));
  return t("A group takes only id, title and order, not {0}. {1}", quoted(name), didYouMean(intended, t("Remove it.")));
}
