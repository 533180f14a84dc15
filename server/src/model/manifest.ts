import { groupBy, memoized } from "../base/collections";
import { t } from "../base/messages";
import { ancestors, baseName, folderOf, isWithin, joinPath, MANIFEST, PACKAGE } from "../base/paths";
import { quoted } from "../base/plain-text";
import type { FileId } from "../base/text-file";
import { type Files, manifestAt } from "../resolve/files";
import { CHILD_MANIFEST, OLD_ENTRY_TYPE, ROOT_MANIFEST } from "../sdk/manifest";
import type { Shape } from "../sdk/shape";
import type { ManifestFile } from "../syntax/file";
import { fieldOf, itemsOf, memberOf, stringOf, type StringValue, textOf, type Value } from "../syntax/value";
import type { Fault } from "./fault";
import { readObject } from "./reading";

/** An entry of a root manifest: something that `steamharness run FOLDER --entry ID` starts. */
export interface Entry {
  readonly id: string | undefined;
  /** The manifest that lists it, and that manifest's folder. */
  readonly listedIn: ManifestFile;
  readonly folder: FileId;
  /** The folder that its imports may not leave. */
  readonly root: FileId;
  readonly isDefault: boolean;
  /** The `root` of an entry that lives in a folder of its own. */
  readonly child: StringValue | undefined;
  /** Undefined where that folder has no manifest. */
  readonly body: EntryBody | undefined;
}

/** What an entry says of itself, inline or in its own folder's manifest. */
export interface EntryBody {
  readonly manifest: ManifestFile;
  readonly object: Value;
  readonly type: StringValue | undefined;
  readonly name: string | undefined;
  readonly file: WrittenPath | undefined;
  readonly presets: readonly Value[];
}

export interface WrittenPath {
  readonly written: StringValue;
  readonly id: FileId;
}

export function manifestIn(files: Files, folder: FileId): ManifestFile | undefined {
  return manifestAt(files, folder, MANIFEST) ?? manifestAt(files, folder, PACKAGE);
}

/** False for the `steamHarness` section of a `package.json`, which the current release does not read. */
export function isCurrent({ id }: ManifestFile): boolean {
  return baseName(id) === MANIFEST;
}

export function entriesOf(files: Files, manifest: ManifestFile): Entry[] {
  return listingsOf(manifest).all.map((listing) => complete(files, listing));
}

/** Says which, if an entry of this type names a file that does not exist. */
export function missingFileFault(files: Files, manifest: ManifestFile, type: string): string | undefined {
  const named = entriesOf(files, manifest).map(({ body }) => (body?.type?.text === type ? body.file : undefined));
  const missing = named.find((file) => file && !files.exists(file.id));
  return missing && missingFileMessage(missing);
}

export function missingFileMessage({ written }: WrittenPath): string {
  return t("The entry's file {0} does not exist. Correct the path.", quoted(written.text));
}

/** Whether SteamHarness's current release analyzes the entry's code. */
export function isRegistering({ listedIn, body }: Entry): boolean {
  const type = body?.type?.text;
  return (
    isCurrent(listedIn) && type !== OLD_ENTRY_TYPE && type !== "kanban" && !memberOf(listedIn.root, "distribution")
  );
}

/** The entries that name `id` as their file. The outermost manifest that does speaks for it. */
export function entriesNaming(files: Files, id: FileId): Entry[] {
  return outermost(files, id, (manifest) =>
    [id, ...ancestors(id)]
      .flatMap((place) => listingsOf(manifest).byPlace.get(place) ?? [])
      .map((listing) => complete(files, listing))
      .filter(({ body }) => body?.file?.id === id),
  );
}

/** The entries whose root holds `id`, and for which `accepts` holds. */
export function entriesAround(files: Files, id: FileId, accepts: (entry: Entry) => boolean): Entry[] {
  return outermost(files, id, (manifest) =>
    listingsOf(manifest)
      .all.filter(({ root }) => isWithin(root, id))
      .map((listing) => complete(files, listing))
      .filter(accepts),
  );
}

/** The entries that a manifest describes: its inline ones, or the one for whose folder it stands. */
export function entriesDescribedIn(files: Files, manifest: ManifestFile): Entry[] {
  const listed = entriesAround(files, manifest.id, ({ body }) => body?.manifest.id === manifest.id);
  return listed.length > 0 ? listed : listingsOf(manifest).all.filter(({ child }) => !child);
}

/** Whether it describes one entry, and lists none. */
export function isChildManifest(files: Files, manifest: ManifestFile): boolean {
  return entriesDescribedIn(files, manifest).some(({ body }) => body?.object === manifest.root);
}

function outermost(files: Files, id: FileId, entriesIn: (manifest: ManifestFile) => Entry[]): Entry[] {
  for (const folder of ancestors(id).toReversed()) {
    const manifest = manifestIn(files, folder);
    const entries = manifest ? entriesIn(manifest) : [];
    if (entries.length > 0) return entries.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault));
  }
  return [];
}

/** Indexed by file or child folder, so that each of a thousand projects finds its entry without reading the others'. */
const listingsOf = memoized((listedIn: ManifestFile) => {
  const folder = folderOf(listedIn.id);
  const top = isCurrent(listedIn) ? listedIn.root : fieldOf(listedIn.root, "steamHarness");
  const defaultId = textOf(top, "defaultEntry");
  const all = itemsOf(fieldOf(top, "entries")).map((object): Entry => {
    const id = textOf(object, "entryId");
    const written = stringOf(object, "root");
    const root = joinPath(folder, written?.text ?? ".");
    const body = root === folder || fieldOf(object, "entry") ? readBody(listedIn, object, folder, root) : undefined;
    return {
      id,
      listedIn,
      folder,
      root,
      isDefault: id !== undefined && id === defaultId,
      child: root === folder ? undefined : written,
      body,
    };
  });
  // A child manifest, seen without its parent, is its own only entry.
  if (top && !memberOf(top, "entries") && (memberOf(top, "entry") ?? memberOf(top, "type"))) {
    all.push({
      id: undefined,
      listedIn,
      folder,
      root: folder,
      isDefault: true,
      child: undefined,
      body: readBody(listedIn, top, folder, folder),
    });
  }
  return { all, byPlace: groupBy(all, ({ child, root, body }) => (child ? root : body?.file?.id)) };
});

function complete(files: Files, entry: Entry): Entry {
  if (!entry.child) return entry;
  const own = manifestAt(files, entry.root, MANIFEST);
  return own?.root ? { ...entry, body: readBody(own, own.root, entry.folder, entry.root) } : entry;
}

function readBody(manifest: ManifestFile, object: Value, top: FileId, root: FileId): EntryBody {
  const [type, written] = [stringOf(object, "type"), stringOf(object, "entry")];
  return {
    manifest,
    object,
    type,
    name: textOf(object, "name"),
    file: written && { written, id: joinPath(type?.text === "kanban" ? top : root, written.text) },
    presets: itemsOf(fieldOf(object, "schedulePresets")),
  };
}

const rootFaults = memoized(({ root }: ManifestFile) => faultsIn(root, ROOT_MANIFEST));
const childFaults = memoized(({ root }: ManifestFile) => faultsIn(root, CHILD_MANIFEST));

/** None while it does not parse, as what was cut off would seem to be missing. */
export function manifestFaults(files: Files, manifest: ManifestFile): readonly Fault[] {
  if (!isCurrent(manifest) || manifest.brokenAt !== undefined) return [];
  return isChildManifest(files, manifest) ? childFaults(manifest) : rootFaults(manifest);
}

function faultsIn(root: Value | undefined, shape: Shape): readonly Fault[] {
  return root?.kind === "object" ? readObject(undefined, root, shape).faults : [];
}
