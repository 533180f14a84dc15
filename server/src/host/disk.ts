import { closeSync, type Dirent, openSync, readdirSync, readSync, realpathSync, type Stats, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type FileSystem, type FolderEntry, type ReadFailure, MAX_SOURCE_BYTES, tooLarge } from "../base/file-system";
import { t } from "../base/messages";
import { baseName, childOf, folded, folderOf, isTop } from "../base/paths";
import type { FileId } from "../base/text-file";
import { trackedFiles } from "./git-index";
import { idOfNativePath } from "./identity";

/** One byte more than a source may have. Reading into it needs no `stat` and no allocation, ten thousand times over. */
const space = Buffer.allocUnsafeSlow(MAX_SOURCE_BYTES + 1);

/** Longer than any word that is searched for. */
const OVERLAP = 128;

/** Some file systems keep times in steps of two seconds. A file that is newer could change again with the same stamp. */
const TIME_STEP_MILLISECONDS = 2500;

export const disk: FileSystem = {
  kindOf(id) {
    const stats = statOf(id);
    return stats && (stats.isDirectory() ? "folder" : "file");
  },

  realPath(id) {
    const real = resolved(id);
    if (real === undefined) return isTop(id) ? id : childOf(disk.realPath(folderOf(id)), baseName(id));
    // A mapped drive resolves to its share, which VS Code's Node may refuse to open.
    return real.startsWith("//") && !id.startsWith("//") ? id : real;
  },

  list(folder) {
    try {
      return readdirSync(folder, { withFileTypes: true })
        .map(entryOf)
        .filter((entry) => entry !== undefined);
    } catch (error) {
      return failureOf(error) ?? [];
    }
  },

  readText(id) {
    try {
      if (!statSync(id, { throwIfNoEntry: false })?.isFile()) return undefined;
      const bytes = withFile(id, (descriptor) => fill(descriptor, 0));
      if (bytes.length > MAX_SOURCE_BYTES) return tooLarge();
      return { text: legacyHookDecode(bytes), bom: getBOMEncoding(bytes) !== null };
    } catch (error) {
      return failureOf(error);
    }
  },

  skim(id, visit) {
    try {
      withFile(id, (descriptor) => {
        let bytes = fill(descriptor, 0);
        const encoding = getBOMEncoding(bytes);
        for (let position = 0; ; bytes = fill(descriptor, (position += MAX_SOURCE_BYTES - OVERLAP))) {
          visit(encoding ? legacyHookDecode(bytes, encoding) : bytes.toString("latin1"));
          if (bytes.length < space.length) return;
        }
      });
      return true;
    } catch (error) {
      return failureOf(error) === undefined;
    }
  },

  stampOf(id) {
    const stats = statOf(id);
    if (!stats || stats.ctimeMs > Date.now() - TIME_STEP_MILLISECONDS) return undefined;
    return [stats.ino, stats.size, Math.floor(stats.mtimeMs), Math.floor(stats.ctimeMs)];
  },

  trackedFiles,
};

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
export function statOf(id: FileId): Stats | undefined {
  try {
    return statSync(id, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function resolved(id: FileId): FileId | undefined {
  try {
    // Asked first, since an exception for each missing file would cost more.
    return statOf(id) && inStoredCase(idOfNativePath(realpathSync.native(id)));
  } catch {
    return undefined;
  }
}

/** Linux leaves a name as it was asked for, even on a drive that ignores case, such as one of Windows under WSL. */
function inStoredCase(id: FileId): FileId {
  if (process.platform !== "linux" || isTop(id)) return id;
  const [folder, name] = [folderOf(id), baseName(id)];
  const otherCase = name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase();
  if (otherCase === name) return childOf(inStoredCase(folder), name);
  if (!statOf(childOf(folder, otherCase))) return id;
  const names = readdirSync(folder);
  const stored = names.includes(name) ? name : names.find((other) => folded(other) === folded(name));
  return childOf(inStoredCase(folder), stored ?? name);
}

function entryOf(entry: Dirent): FolderEntry | undefined {
  if (entry.isFile()) return { name: entry.name, kind: "file" };
  if (entry.isDirectory()) return { name: entry.name, kind: "folder" };
  return entry.isSymbolicLink() ? { name: entry.name, kind: "link" } : undefined;
}

function failureOf(error: unknown): ReadFailure | undefined {
  return ["ENOENT", "ENOTDIR"].includes(errorCode(error)) ? undefined : { failure: unreadable(error) };
}

function withFile<T>(id: FileId, use: (descriptor: number) => T): T {
  const descriptor = openSync(id, "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads from `position` until the file ends or `space` is full. The bytes hold until the next call. */
function fill(descriptor: number, position: number): Buffer {
  let length = 0;
  for (let count = -1; count !== 0 && length < space.length; length += count) {
    count = readSync(descriptor, space, length, space.length - length, position + length);
  }
  return space.subarray(0, length);
}
