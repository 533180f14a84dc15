import { groupBy } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { namedNodesOf } from "../model/nodes";
import { sourcesOf } from "../model/program";
import { foldName } from "../syntax/facts";
import type { Rule } from "./rule";

export const nodeNameConflict: Rule = {
  code: "node-name-conflict",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness refuses a variable, function, class, enum or method, anywhere in a project, that is named like one of its nodes.",
    ),

  *program(program) {
    const nodes = groupBy(namedNodesOf(program), ({ name }) => foldName(name));
    if (nodes.size === 0) return;
    for (const file of sourcesOf(program)) {
      for (const declaration of file.facts.declarations) {
        const { folded, kind } = declaration;
        const node = nodes.get(folded)?.[0];
        if (!node || kind === "type" || kind === "property") continue;
        yield {
          file,
          span: declaration,
          message: t(
            "SteamHarness refuses {0} beside the node {1}: it reads both as {2}. Rename one.",
            quoted(declaration.name),
            quoted(node.name),
            quoted(folded),
          ),
          related: [{ file: node.file, span: node.span, message: t("The node {0} is here.", quoted(node.name)) }],
        };
      }
    }
  },
};
