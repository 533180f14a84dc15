import { t } from "../base/messages";
import { baseName } from "../base/paths";
import { quoted } from "../base/plain-text";
import { sourcesOf } from "../model/entry-code";
import type { Rule } from "./rule";

export const importOutsideRoot: Rule = {
  code: "import-outside-root",
  severity: "error",
  summary: () =>
    t(
      "Every relative import of a registered entry must stay inside the entry's root, even one that imports only a type.",
    ),

  *entry(entry) {
    for (const file of sourcesOf(entry)) {
      for (const link of file.facts.links) {
        const target = entry.modules.target(file, link.specifier);
        if (target.kind !== "unreachable" || target.why !== "outside") continue;
        const message = t(
          "{0} leads out of the entry's root {1}. Move that file inside, or import it as a package.",
          quoted(link.specifier),
          quoted(baseName(entry.root)),
        );
        yield { file, span: link, message };
      }
    }
  },
};
