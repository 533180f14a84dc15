import { groupBy, memoized } from "../collections";
import { t } from "../messages";
import { quoted } from "../plain-text";
import { foldName, namedNodesOf } from "../project/nodes";
import { sourcesOf } from "../project/program";
import type { SourceFile } from "../source/file";
import type { Rule } from "./rule";

const valueNamesOf = memoized(({ facts }: SourceFile) =>
  facts.declarations
    .filter(({ kind }) => kind !== "type" && kind !== "property")
    .map((declaration) => ({ declaration, folded: foldName(declaration.name) })),
);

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
      for (const { declaration, folded } of valueNamesOf(file)) {
        const node = nodes.get(folded)?.[0];
        if (!node) continue;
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
