import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { Span } from "../base/span";
import { conformGroup } from "../edits/groups";
import { groupsOf, type SharedGroup } from "../model/groups";
import type { Group } from "../model/inline-group";
import type { SourceFile } from "../syntax/file";
import { fieldOf } from "../syntax/value";
import type { Rule } from "./rule";

export const groupConflict: Rule = {
  code: "group-conflict",
  severity: "error",
  summary: () =>
    t(
      "Entrypoints that share a group id must give it exactly the same title and order. No order differs from any order.",
    ),

  *executor(executor, { file }) {
    for (const shared of groupsOf(executor).values()) {
      const [reference] = shared.majority;
      if (!reference) continue;
      const odd = shared.members.filter(
        ({ group }) => group.valid && (group.title?.text !== shared.title || group.order !== shared.order),
      );
      const name = quoted(reference.id?.text ?? reference.title?.text ?? "?");
      const others = shared.majority.length > 1 ? t("{0} and {1} more", name, shared.majority.length - 1) : name;
      for (const { group } of odd) {
        const titleDiffers = group.title?.text !== shared.title;
        const describe = (title: string, order: number | undefined): string => {
          const ordered = order === undefined ? t("no order") : t("order {0}", order);
          if (!titleDiffers) return ordered;
          return group.order === shared.order
            ? t("title {0}", quoted(title))
            : t("title {0} and {1}", quoted(title), ordered);
        };
        const [here, there] = [describe(group.title?.text ?? "", group.order), describe(shared.title, shared.order)];
        yield {
          span: differing(group, titleDiffers),
          message: t(
            "Group {0} has {1} here, but {2} in {3}. Use the same title and order in all of them.",
            quoted(shared.id),
            here,
            there,
            others,
          ),
          related: [
            { file, span: differing(reference.group, titleDiffers), message: t("Declared with {0} here.", there) },
          ],
          fixableAtRelated: true,
          fixes: () => settle(file, shared, group, here, there),
        };
      }
    }
  },
};

function differing(group: Group, titleDiffers: boolean): Span {
  return (titleDiffers ? group.title : fieldOf(group.object, "order")) ?? group.member.key;
}

function settle(file: SourceFile, shared: SharedGroup, group: Group, here: string, there: string): Fix[] {
  const own = { id: shared.id, title: group.title?.text ?? "", order: group.order };
  return [
    { title: t("Match the others: {0}", there), edits: conformGroup(file, group, shared), uncertain: shared.tied },
    {
      title: t("Make all use this one: {0}", here),
      uncertain: true,
      edits: shared.members.flatMap((other) => (other.group.valid ? conformGroup(file, other.group, own) : [])),
    },
  ];
}
