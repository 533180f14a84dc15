import { closeSync, lstatSync, openSync, readSync, realpathSync, type Stats, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_SOURCE_MEGABYTES, MEGABYTE } from "../base/limits";
import { t } from "../base/messages";
import type { FileId } from "../base/text-file";
import { idOfPath } from "./identity";

export type DiskText =
  | { readonly text: string; readonly bom: boolean }
  | { readonly failure: string; readonly oversize: boolean };

/** One byte more than a source may have. Reading into it needs no `stat` and no allocation, ten thousand times over. */
const space = Buffer.allocUnsafeSlow(MAX_SOURCE_MEGABYTES * MEGABYTE + 1);

/** Undefined where there is no regular file. */
export function readText(id: FileId): DiskText | undefined {
  try {
    return statSync(id, { throwIfNoEntry: false })?.isFile() ? readListed(id) : undefined;
  } catch (error) {
    return failed(error);
  }
}

/** For what a listing has just shown to be a regular file. */
export function readListed(id: FileId): DiskText | undefined {
  try {
    const length = withFile(id, (descriptor) => fill(descriptor, 0));
    const bytes = space.subarray(0, length);
    const failure = oversize(length);
    return failure === undefined
      ? { text: legacyHookDecode(bytes), bom: getBOMEncoding(bytes) !== null }
      : { failure, oversize: true };
  } catch (error) {
    return failed(error);
  }
}

/** Searches a file of any size in constant memory, for a short ASCII pattern. */
export function streamsMatch(id: FileId, pattern: RegExp): boolean {
  const overlap = 64;
  return withFile(id, (descriptor) => {
    for (let position = 0; ; position += space.length - overlap) {
      const length = fill(descriptor, position);
      if (pattern.test(space.toString("latin1", 0, length))) return true;
      if (length < space.length) return false;
    }
  });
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

/** Undefined for whatever cannot be reached. */
export function statOf(id: FileId, stat = statSync): Stats | undefined {
  try {
    return stat(id, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realPathOf(id: FileId): FileId {
  return statOf(id) ? idOfPath(realpathSync.native(id)) : id;
}

export function isLink(id: FileId): boolean {
  return statOf(id, lstatSync)?.isSymbolicLink() ?? false;
}

function failed(error: unknown): DiskText | undefined {
  return ["ENOENT", "ENOTDIR"].includes(errorCode(error)) ? undefined : { failure: unreadable(error), oversize: false };
}

function withFile<T>(id: FileId, use: (descriptor: number) => T): T {
  const descriptor = openSync(id, "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads from `position` until the file ends or `space` is full, and says how much that was. */
function fill(descriptor: number, position: number): number {
  let length = 0;
  for (let count = -1; count !== 0 && length < space.length; length += count) {
    count = readSync(descriptor, space, length, space.length - length, position + length);
  }
  return length;
}
