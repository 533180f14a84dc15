import { repeats } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { nodeScopesOf } from "../model/nodes";
import { foldName } from "../syntax/facts";
import type { Rule } from "./rule";

export const nodeNameDuplicate: Rule = {
  code: "node-name-duplicate",
  severity: "error",
  summary: () =>
    t(
      "SteamHarness refuses two nodes of a project whose names are equal once lower-cased and stripped to a-z and 0-9. A node with no name has its factory's standard one.",
    ),

  *program(program) {
    for (const { item, first } of nodeScopesOf(program).flatMap(({ nodes }) =>
      repeats(nodes, ({ name }) => foldName(name)),
    )) {
      yield {
        file: item.file,
        span: item.span,
        message:
          item.span === item.call.member
            ? t(
                'This node has the standard name {0}, and so has another. Give it its own, as name: "…" in its options.',
                quoted(item.name),
              )
            : t(
                "SteamHarness cannot tell the node {0} from the node {1}, as it ignores case and punctuation. Give one another name.",
                quoted(item.name),
                quoted(first.name),
              ),
        related: [{ file: first.file, span: first.span, message: t("The node {0} is here.", quoted(first.name)) }],
      };
    }
  },
};
