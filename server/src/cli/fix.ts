import { accessSync, constants, readFileSync } from "node:fs";
import { groupBy } from "../base/collections";
import type { Edit } from "../base/finding";
import { t } from "../base/messages";
import type { TextFile } from "../base/text-file";
import { applyEdits } from "../edits/edit";
import { autofixAll } from "../fixes/offers";
import { errorCode } from "../host/disk";
import type { CheckedPaths } from "./checked-paths";
import { complain, pathFor } from "./terminal";

/** Writes the fixes that have one right answer, and checks again. False if a file had to be left as it was. */
export async function applyAutofixes(checked: CheckedPaths): Promise<boolean> {
  const fixable = checked.findings().filter(({ autofix }) => autofix?.());
  const byFile = groupBy(fixable, ({ file }) => file);
  let allWritten = true;
  for (const [file, findings] of byFile) {
    const obstacle = await rewrite(file, autofixAll(findings)).catch((error: unknown) =>
      t("it cannot be written ({0}).", errorCode(error)),
    );
    complain(
      `${pathFor(file.id)}: ${obstacle === undefined ? t("Problems fixed: {0}.", findings.length) : t("Not fixed: {0}", obstacle)}`,
    );
    allWritten &&= obstacle === undefined;
  }
  checked.workspace.diskChanged([...byFile.keys()].map(({ id }) => id));
  await checked.workspace.work();
  return allWritten;
}

async function rewrite({ id, text }: TextFile, edits: readonly Edit[]): Promise<string | undefined> {
  const bytes = readFileSync(id);
  const mark = ["", "\uFEFF"].find((candidate) => bytes.equals(Buffer.from(candidate + text)));
  if (mark === undefined) return t("it is not UTF-8, or changed while it was being checked.");
  // The atomic write replaces the file, which its own permissions would not prevent.
  accessSync(id, constants.W_OK);
  const { default: writeAtomically } = await import("write-file-atomic");
  await writeAtomically(id, mark + applyEdits(text, edits));
  return undefined;
}
