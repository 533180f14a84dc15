import { groupBy, memoized, repeats } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { renameDeclaration } from "../fixes/rename-declaration";
import { sourcesOf } from "../model/entry-code";
import type { SourceFile } from "../syntax/file";
import type { Rule } from "./rule";

export const nameCollision: Rule = {
  code: "name-collision",
  severity: "error",
  summary: () =>
    t(
      "SteamHarness refuses two declarations in one scope whose names are equal once lower-cased and stripped to a-z and 0-9, even where TypeScript allows them.",
    ),

  *program(program) {
    for (const file of program.executors.length > 0 ? sourcesOf(program) : []) {
      for (const { item, first } of collisionsIn(file)) {
        yield {
          file,
          span: item,
          message:
            item.name === first.name
              ? t(
                  "{0} is declared twice in what SteamHarness takes for one scope. It counts sibling loops, catches, overloads and accessors, though TypeScript allows them. Rename or merge one.",
                  quoted(item.name),
                )
              : t(
                  "SteamHarness reads both {0} and {1} as {2}, in one scope, though TypeScript tells them apart. Rename one.",
                  quoted(item.name),
                  quoted(first.name),
                  quoted(item.folded),
                ),
          related: [{ file, span: first, message: t("{0} is declared here.", quoted(first.name)) }],
          fixes: async () => [
            ...(await renameDeclaration(program, file, item)),
            ...(await renameDeclaration(program, file, first)),
          ],
        };
      }
    }
  },
};

const collisionsIn = memoized(({ facts }: SourceFile) =>
  [...groupBy(facts.declarations, ({ folded }) => folded).values()].flatMap((alike) =>
    alike.length > 1 ? repeats(alike, ({ scope }) => scope) : [],
  ),
);
