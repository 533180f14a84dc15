import { repeats } from "../base/collections";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { joinPath, relativePath } from "../base/paths";
import { setString } from "../edits/members";
import { changeString } from "../fixes/corrections";
import { addString, misspeltKey } from "../fixes/faults";
import type { Fault } from "../model/fault";
import { manifestFaults } from "../model/manifest";
import { PATH, UUID } from "../sdk/manifest";
import type { ManifestFile } from "../syntax/file";
import { isRefusalOf, openingOf, problemFor } from "./faults";
import type { Rule } from "./rule";

export const manifestInvalid: Rule = {
  code: "manifest-invalid",
  severity: "error",
  summary: () =>
    t(
      "A manifest needs a UUID, a name, a version and its entries, and each entry an id, a root, a type and a name. Paths are relative and plain.",
    ),

  *manifest(manifest, files) {
    const faults = manifestFaults(files, manifest);
    // Keys that stand in the wrong manifest are one fault, however many they are.
    const misplaced = faults.filter(({ kind }) => kind === "refused");
    const consequences = new Set(repeats(misplaced, ({ object }) => object).map(({ item }) => item));
    for (const fault of faults) {
      if (!isRefusalOf("manifest", fault) || fault.kind === "unknown-key" || consequences.has(fault)) continue;
      const problem = problemFor(fault, manifest);
      // The keys of a whole object would all be underlined.
      const span = fault.span === fault.object ? openingOf(fault.object) : fault.span;
      yield {
        ...problem,
        span,
        fixes: async () => [...corrections(manifest, fault), ...((await problem.fixes?.()) ?? [])],
      };
    }
  },
};

function corrections(manifest: ManifestFile, fault: Fault): Fix[] {
  const title = t("Make a UUID");
  if (fault.kind === "missing") {
    const isId =
      fault.shape.get(fault.name)?.needs?.includes(UUID) && !misspeltKey(fault.object, fault.shape, fault.name);
    return isId ? [{ ...addString(manifest, undefined, fault, fault.name, crypto.randomUUID()), title }] : [];
  }
  if (fault.kind !== "unmet" || fault.value.kind !== "string") return [];
  if (fault.need === UUID) return [{ title, edits: [setString(manifest, fault.value, crypto.randomUUID())] }];
  const plain = relativePath("/", joinPath("/", fault.value.text)) || ".";
  const isPath = fault.member?.name === "root" || fault.need === PATH;
  return isPath && !fault.value.text.includes("..") && fault.need.accepts(plain, {})
    ? changeString(manifest, fault.value, [plain])
    : [];
}
