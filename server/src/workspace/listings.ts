import { memoized } from "../base/collections";
import type { FileSystem, FolderEntry, PathKind } from "../base/file-system";
import { baseName, folded, folderOf } from "../base/paths";
import type { FileId } from "../base/text-file";

const byFoldedName = memoized(
  (entries: readonly FolderEntry[]) => new Map(entries.map((entry) => [folded(entry.name), entry])),
);

/** For one check, during which nothing is taken to change: what a listing has shown is not asked of the disk again. */
export function rememberingListings(fs: FileSystem): FileSystem {
  const listings = new Map<FileId, readonly FolderEntry[]>();

  /** Undefined where only the disk can tell: for a link, another letter case, or a folder that was not listed. */
  function listedKind(id: FileId): PathKind | "missing" | undefined {
    const entries = listings.get(folderOf(id));
    const name = baseName(id);
    // A name that is not UTF-8 is listed as one that cannot be opened.
    if (!entries || name === "" || name.includes("\uFFFD")) return undefined;
    const entry = byFoldedName(entries).get(folded(name));
    if (!entry) return "missing";
    return entry.name === name && entry.kind !== "link" ? entry.kind : undefined;
  }

  return {
    ...fs,
    list(folder) {
      const entries = fs.list(folder);
      if (!("failure" in entries)) listings.set(folder, entries);
      return entries;
    },
    realPath: (id) => (listedKind(id) ? id : fs.realPath(id)),
    kindOf(id) {
      const kind = listedKind(id) ?? fs.kindOf(id);
      return kind === "missing" ? undefined : kind;
    },
  };
}
