import { closeSync, openSync, readFileSync, readSync, type Stats, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_SOURCE_MEGABYTES, MEGABYTE } from "../limits";
import { t } from "../messages";
import type { FileId } from "../source/file";

export type DiskText = { readonly text: string } | { readonly failure: string; readonly oversize: boolean };

/** Undefined where there is no regular file. */
export function readText(id: FileId): DiskText | undefined {
  try {
    const stats = statSync(id, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    const failure = oversize(stats.size);
    return failure === undefined ? { text: legacyHookDecode(readFileSync(id)) } : { failure, oversize: true };
  } catch (error) {
    return errorCode(error) === "ENOTDIR" ? undefined : { failure: unreadable(error), oversize: false };
  }
}

export function oversize(bytes: number): string | undefined {
  if (bytes <= MAX_SOURCE_MEGABYTES * MEGABYTE) return undefined;
  return t("it is larger than the limit of {0} MB. Split it, or exclude it.", MAX_SOURCE_MEGABYTES);
}

export function unreadable(error: unknown): string {
  const code = errorCode(error);
  return code === "ENOENT"
    ? t("there is no such file or folder.")
    : t("it cannot be read ({0}). Check its permissions, or exclude it.", code);
}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : String(error);
}

/** Follows links. Undefined for whatever cannot be reached. */
export function statOf(id: FileId): Stats | undefined {
  try {
    return statSync(id, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Searches a file of any size in constant memory, for a short ASCII pattern. */
export function streamsMatch(id: FileId, pattern: RegExp): boolean {
  const overlap = 64;
  const window = Buffer.alloc(MEGABYTE);
  const descriptor = openSync(id, "r");
  try {
    for (let position = 0; ; position += window.length - overlap) {
      const length = readSync(descriptor, window, 0, window.length, position);
      if (pattern.test(window.toString("latin1", 0, length))) return true;
      if (length < window.length) return false;
    }
  } finally {
    closeSync(descriptor);
  }
}
