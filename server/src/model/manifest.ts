import { groupBy, memoized } from "../base/collections";
import { ancestors, baseName, folderOf, joinPath, MANIFEST, PACKAGE } from "../base/paths";
import type { FileId } from "../base/text-file";
import { type Files, manifestAt } from "../resolve/files";
import type { ManifestFile } from "../syntax/file";
import { fieldOf, itemsOf, stringOf, type StringValue, textOf, type Value } from "../syntax/value";

/** An entry of a root manifest: something that `steamharness run FOLDER --entry ID` starts. */
export interface Entry {
  readonly id: string | undefined;
  readonly folder: FileId;
  readonly isDefault: boolean;
  /** The `root` of an entry that lives in a folder of its own. */
  readonly child: WrittenPath | undefined;
  /** Undefined where that folder has no manifest. */
  readonly body: EntryBody | undefined;
}

/** What an entry says of itself, inline or in its own folder's manifest. */
export interface EntryBody {
  readonly manifest: ManifestFile;
  readonly name: string | undefined;
  readonly file: WrittenPath | undefined;
  readonly scheduledIds: readonly StringValue[];
}

interface WrittenPath {
  readonly written: StringValue;
  readonly id: FileId;
}

export function entriesOf(files: Files, manifest: ManifestFile): Entry[] {
  return listingsOf(manifest).all.map((listing) => complete(files, listing));
}

/** The entries whose file is `id`, the default first. The outermost manifest that lists it speaks for it. */
export function entriesFor(files: Files, id: FileId): Entry[] {
  const folders = ancestors(id);
  for (const folder of folders.toReversed()) {
    const manifest = manifestIn(files, folder);
    if (!manifest) continue;
    const { byPlace } = listingsOf(manifest);
    const entries = [id, ...folders]
      .flatMap((place) => byPlace.get(place) ?? [])
      .map((listing) => complete(files, listing))
      .filter(({ body }) => body?.file?.id === id);
    if (entries.length > 0) return entries.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault));
  }
  return [];
}

/** The files of the entries that have no folder of their own. */
export function ownFilesOf(manifest: ManifestFile): FileId[] {
  return listingsOf(manifest).all.flatMap(({ child, body }) => (child ? [] : (body?.file?.id ?? [])));
}

export function manifestIn(files: Files, folder: FileId): ManifestFile | undefined {
  return manifestAt(files, folder, MANIFEST) ?? manifestAt(files, folder, PACKAGE);
}

/** Indexed by file or child folder, so that each of a thousand projects finds its entry without reading the others'. */
const listingsOf = memoized((manifest: ManifestFile) => {
  const folder = folderOf(manifest.id);
  const root = baseName(manifest.id) === PACKAGE ? fieldOf(manifest.root, "steamHarness") : manifest.root;
  const all = itemsOf(fieldOf(root, "entries")).map((entry): Entry => {
    const id = textOf(entry, "entryId");
    const written = stringOf(entry, "root");
    const home = joinPath(folder, written?.text ?? ".");
    return {
      id,
      folder,
      isDefault: id !== undefined && id === textOf(root, "defaultEntry"),
      child: written && home !== folder ? { written, id: home } : undefined,
      body: home === folder || fieldOf(entry, "entry") ? readBody(manifest, entry, home) : undefined,
    };
  });
  // A child manifest, seen without its parent, is its own only entry.
  if (all.length === 0 && fieldOf(root, "entry")) {
    all.push({ id: undefined, folder, isDefault: true, child: undefined, body: readBody(manifest, root, folder) });
  }
  return { all, byPlace: groupBy(all, ({ child, body }) => (child ?? body?.file)?.id) };
});

function complete(files: Files, entry: Entry): Entry {
  const own = entry.child && manifestAt(files, entry.child.id, MANIFEST);
  return own ? { ...entry, body: readBody(own, own.root, folderOf(own.id)) } : entry;
}

function readBody(manifest: ManifestFile, entry: Value | undefined, home: FileId): EntryBody {
  const written = stringOf(entry, "entry");
  return {
    manifest,
    name: textOf(entry, "name"),
    file: written && { written, id: joinPath(home, written.text) },
    scheduledIds: itemsOf(fieldOf(entry, "schedulePresets")).flatMap(
      (preset) => stringOf(preset, "entrypointId") ?? [],
    ),
  };
}
