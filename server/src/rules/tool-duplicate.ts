import { repeats } from "../base/collections";
import { t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { fieldOf, itemsOf, stringOf } from "../syntax/value";
import type { Rule } from "./rule";

export const toolDuplicate: Rule = {
  code: "tool-duplicate",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness silently drops a tool whose name, once trimmed, is blank or repeated, and its approval policy with it.",
    ),

  *runnable({ object }, { file }) {
    const names = itemsOf(fieldOf(object, "tools")).flatMap((tool) => stringOf(tool, "name") ?? []);
    for (const name of names) {
      if (isBlank(name.text))
        yield {
          span: name,
          message: t("This tool has a blank name, so SteamHarness drops it. Name it, or remove it."),
        };
    }
    for (const { item, first } of repeats(names, ({ text }) => text.trim() || undefined)) {
      yield {
        span: item,
        message: t(
          "The tool {0} is already listed, so SteamHarness drops this one. Merge the two.",
          quoted(item.text.trim()),
        ),
        related: [{ file, span: first, message: t("First used here.") }],
      };
    }
  },
};
