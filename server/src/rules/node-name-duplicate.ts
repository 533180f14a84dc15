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
        message: t(
          "SteamHarness reads both the node {0} and the node {1} as {2}. Give one another name, as a bare string in its options.",
          quoted(item.name),
          quoted(first.name),
          quoted(foldName(item.name)),
        ),
        related: [{ file: first.file, span: first.span, message: t("The node {0} is here.", quoted(first.name)) }],
      };
    }
  },
};
