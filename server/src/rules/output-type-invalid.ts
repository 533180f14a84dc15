import { present } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { sourcesOf } from "../model/entry-code";
import { RESULT_TYPE } from "../sdk/api";
import { textOf } from "../syntax/value";
import type { Rule } from "./rule";

export const outputTypeInvalid: Rule = {
  code: "output-type-invalid",
  severity: "error",
  summary: () =>
    t("A type named after the entry or the manifest, with Output at its end, must refer to ExecutorResult directly."),

  *entry(entry) {
    // `structure` goes by the entry's name, and `run` by the manifest's.
    const names = present([entry.body.name, textOf(entry.listedIn.root, "name")]).map(outputTypeOf);
    for (const file of sourcesOf(entry)) {
      for (const declaration of file.facts.declarations) {
        const { name, bases } = declaration;
        if (!bases || !names.includes(name) || bases.includes(RESULT_TYPE)) continue;
        const message = t(
          "By its name, {0} is this project's output type. Make it extend {1} directly, or rename it.",
          quoted(name),
          RESULT_TYPE,
        );
        yield { file, span: declaration, message };
      }
    }
  },
};

function outputTypeOf(projectName: string): string {
  const words = projectName.split(/[^a-zA-Z0-9]+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return `${words.join("")}Output`;
}
