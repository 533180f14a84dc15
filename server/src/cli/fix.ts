import { accessSync, constants, readFileSync } from "node:fs";
import { t } from "../base/messages";
import type { FileId, TextFile } from "../base/text-file";
import { errorCode } from "../host/disk";
import { fixedFiles } from "../ide/code-actions";
import type { CheckedPaths } from "./checked-paths";
import { complain, pathFor } from "./terminal";

/** One fix may bring the next to light, as a constant inside a wrapper. */
const MOST_ROUNDS = 10;

/** Writes the fixes that have one right answer, and checks again. False if a file had to be left as it was. */
export async function applyAutofixes(checked: CheckedPaths): Promise<boolean> {
  const counts = new Map<FileId, number>();
  const obstacles = new Map<FileId, string>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const pending = fixedFiles(checked.findings()).filter(({ file }) => !obstacles.has(file.id));
    if (pending.length === 0) break;
    for (const fixed of pending) {
      const { id } = fixed.file;
      const obstacle = "obstacle" in fixed ? fixed.obstacle : await rewrite(fixed.file, fixed.text);
      if (obstacle !== undefined) obstacles.set(id, obstacle);
      else if ("count" in fixed) counts.set(id, (counts.get(id) ?? 0) + fixed.count);
    }
    await checked.recheck(pending.map(({ file }) => file.id));
  }
  for (const [id, count] of counts) complain(`${pathFor(id)}: ${t("Problems fixed: {0}.", count)}`);
  for (const [id, obstacle] of obstacles) complain(`${pathFor(id)}: ${t("Not fixed: {0}", obstacle)}`);
  return obstacles.size === 0;
}

/** Says why not, where it could not. */
async function rewrite({ id, text }: TextFile, fixed: string): Promise<string | undefined> {
  try {
    const bytes = readFileSync(id);
    const mark = ["", "\uFEFF"].find((candidate) => bytes.equals(Buffer.from(candidate + text)));
    if (mark === undefined) return t("it is not UTF-8, or changed while it was being checked.");
    // The atomic write replaces the file, which its own permissions would not prevent.
    accessSync(id, constants.W_OK);
    const { default: writeAtomically } = await import("write-file-atomic");
    await writeAtomically(id, mark + fixed);
    return undefined;
  } catch (error) {
    return t("it cannot be written ({0}).", errorCode(error));
  }
}
