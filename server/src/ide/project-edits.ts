// What the commands Create Manifest and Upgrade to the Current API do.

import { groupBy } from "../base/collections";
import type { Edit, Related } from "../base/finding";
import { applyEdits } from "../edits/edit";
import { upgrade } from "../fixes/upgrade";
import type { Project } from "../model/program";

export { createManifest } from "../fixes/create-manifest";

export type UpgradeOutcome =
  | { readonly refusal: string }
  /** The places of `left` are those after the edit. */
  | { readonly edits: readonly Edit[]; readonly left: readonly Related[] };

/** Projects under one root run on one release, so they are upgraded together. */
export async function upgradeProject({ program }: Project, all: readonly Project[]): Promise<UpgradeOutcome> {
  const neighbours = all.map((other) => other.program).filter(({ root }) => root === program.root);
  const outcome = await upgrade([...new Set([program, ...neighbours])]);
  if ("refusal" in outcome) return outcome;
  const byFile = groupBy(outcome.edits, ({ file }) => file);
  const left = [...groupBy(outcome.left, ({ file }) => file)].flatMap(([file, notes]) => {
    const edits = byFile.get(file) ?? [];
    const edited = { ...file, text: applyEdits(file.text, edits) };
    return notes.map(({ span, message }) => ({
      file: edited,
      span: { start: shifted(span.start, edits), end: shifted(span.end, edits) },
      message,
    }));
  });
  return { edits: outcome.edits, left };
}

function shifted(offset: number, edits: readonly Edit[]): number {
  const earlier = edits.filter(({ span }) => span.end <= offset);
  return earlier.reduce((at, { span, text }) => at + text.length - (span.end - span.start), offset);
}
