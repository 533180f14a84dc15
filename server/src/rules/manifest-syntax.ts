import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { characterAt } from "../base/text-file";
import { replace } from "../edits/edit";
import { isCurrent } from "../model/manifest";
import type { ManifestFile } from "../syntax/file";
import { laxitiesIn } from "../syntax/json";
import type { Rule } from "./rule";

export const manifestSyntax: Rule = {
  code: "manifest-syntax",
  severity: "error",
  summary: () =>
    t(
      "steamharness.json is one object in strict JSON: no comment, no comma before a closing bracket, and no byte-order mark.",
    ),

  manifest(manifest) {
    const { root, brokenAt } = manifest;
    if (brokenAt !== undefined)
      return [{ span: characterAt(manifest, brokenAt), message: t("This is not valid JSON. Mend it here.") }];
    if (!isCurrent(manifest)) return [];
    if (root?.kind === "object") return laxities(manifest);
    return [{ span: root ?? characterAt(manifest, 0), message: t("A manifest must be a JSON object.") }];
  },
};

function* laxities(manifest: ManifestFile): Iterable<Problem> {
  if (manifest.bom)
    yield {
      span: characterAt(manifest, 0),
      message: t("This file begins with a byte-order mark. Save it as UTF-8 without one."),
    };
  for (const laxity of laxitiesIn(manifest.text)) {
    yield laxity.kind === "comment"
      ? { span: laxity, message: t("A manifest may hold no comment. Remove it.") }
      : {
          span: laxity,
          message: t("A manifest may have no comma before a closing bracket. Remove it."),
          autofix: () => ({ title: t("Remove {0}", quoted(",")), edits: [replace(manifest, laxity, "")] }),
        };
  }
}
