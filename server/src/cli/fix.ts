import { accessSync, constants, readFileSync } from "node:fs";
import { groupBy } from "../collections";
import { applyEdits, type Edit } from "../edits/edit";
import { t } from "../messages";
import { autofixAll } from "../rules/fixes";
import type { TextFile } from "../source/file";
import { errorCode } from "../workspace/disk";
import type { Survey } from "./survey";
import { complain, pathFor } from "./terminal";

/** Writes the fixes that have one right answer, and checks again. False if a file had to be left as it was. */
export async function applyAutofixes(survey: Survey): Promise<boolean> {
  const fixable = survey.findings().filter(({ autofix }) => autofix?.());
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
  survey.workspace.diskChanged([...byFile.keys()].map(({ id }) => id));
  await survey.workspace.work();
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
