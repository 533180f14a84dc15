import { groupBy } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { renameDeclaration } from "../fixes/rename-declaration";
import { nodeScopesOf } from "../model/nodes";
import { foldName } from "../syntax/facts";
import type { Rule } from "./rule";

export const nodeNameConflict: Rule = {
  code: "node-name-conflict",
  severity: "error",
  summary: () =>
    t("SteamHarness refuses any declaration but a type, anywhere in a project, that is named like one of its nodes."),

  *program(program) {
    for (const { sources, nodes } of nodeScopesOf(program)) {
      const byName = groupBy(nodes, ({ name }) => foldName(name));
      for (const file of byName.size > 0 ? sources : []) {
        for (const declaration of file.facts.declarations) {
          const { name, folded, kind } = declaration;
          const node = byName.get(folded)?.[0];
          if (!node || kind === "type") continue;
          yield {
            file,
            span: declaration,
            message: t(
              "SteamHarness cannot tell {0} from the node {1}, though TypeScript allows it. Rename one.",
              quoted(name),
              quoted(node.name),
            ),
            related: [{ file: node.file, span: node.span, message: t("The node {0} is here.", quoted(node.name)) }],
            fixes: () => renameDeclaration(program, file, declaration),
          };
        }
      }
    }
  },
};
