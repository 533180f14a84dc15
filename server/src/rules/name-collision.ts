import { groupBy, repeats } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { Rule } from "./rule";

export const nameCollision: Rule = {
  code: "name-collision",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness refuses two declarations in one scope whose names are equal once lower-cased and stripped to a-z and 0-9. A loop's head and a catch binding belong to the scope round them.",
    ),

  *source(file) {
    const namesakes = [...groupBy(file.facts.declarations, ({ folded }) => folded).values()];
    for (const { item, first } of namesakes.flatMap((alike) =>
      alike.length > 1 ? repeats(alike, ({ scope }) => scope) : [],
    )) {
      yield {
        span: item,
        message: t(
          "SteamHarness refuses {0} beside {1} in one scope: it reads both as {2}. Rename one.",
          quoted(item.name),
          quoted(first.name),
          quoted(item.folded),
        ),
        related: [{ file, span: first, message: t("{0} is declared here.", quoted(first.name)) }],
      };
    }
  },
};
