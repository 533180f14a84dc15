import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeKey, didYouMean, intendedKey, remove } from "../fixes/corrections";
import { writeOutSpread } from "../fixes/groups";
import { GROUP } from "../sdk/entrypoint";
import type { Member } from "../syntax/value";
import type { Rule } from "./rule";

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
        fixes: async () => [
          ...(member.form === "spread"
            ? await writeOutSpread(program, group, member)
            : changeKey(file, member, intended)),
          remove(file, group.object, member),
        ],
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
