import { cached } from "../base/collections";
import { type FileSystem, MAX_SOURCE_BYTES, type PathKind, tooLarge } from "../base/file-system";
import { MAX_NESTING } from "../base/limits";
import { t } from "../base/messages";
import { PathMap } from "../base/path-map";
import { folderOf, isAnalysed, isManifestPath, isSourcePath, isUntitled } from "../base/paths";
import type { FileId, TextFile } from "../base/text-file";
import type { Facts } from "../syntax/facts";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";
import { parseJson } from "../syntax/json";
import type { Buffers } from "./buffers";
import { realIdOf } from "./discovery";

export type Loaded = SourceFile | ManifestFile | SkippedFile;

/** What has been asked about one path. Null is the answer that there is nothing. */
interface Slot {
  realId?: FileId;
  kind?: PathKind | null;
  loaded?: Loaded | null;
  /** What it was before it changed, or seemed to: saving, opening and folder events mostly leave the text alone. */
  previous?: Loaded | undefined;
}

/** Buffers over disk, each file parsed once until it changes, by whatever path it is reached. */
export class FileStore {
  private readonly slots = new PathMap<Slot>();
  /** The stamp with which each file was last seen to be as on disk. */
  private readonly stamps = new WeakMap<TextFile, string | undefined>();
  private parse: ((fileName: string, text: string) => Facts) | undefined;

  constructor(
    private readonly fs: FileSystem,
    private readonly buffers: Buffers,
    private readonly onFolderRead?: (folder: FileId) => void,
  ) {}

  /** Comes before the first `read`. A workspace with no SteamHarness code never gets here. */
  async loadParser(): Promise<void> {
    this.parse ??= (await import("../syntax/parser/parse")).parseFacts;
  }

  get hasParser(): boolean {
    return this.parse !== undefined;
  }

  ids(): FileId[] {
    return [...this.slots.keys()];
  }

  idsAt(path: FileId): FileId[] {
    return this.slots.keysAt(path);
  }

  realId(id: FileId): FileId {
    return (this.slot(id).realId ??= realIdOf(this.fs, id));
  }

  kindOf(path: FileId): PathKind | undefined {
    const id = this.realId(path);
    const slot = this.slot(id);
    if (slot.kind === undefined) slot.kind = this.buffers.get(id) ? "file" : (this.fs.kindOf(id) ?? null);
    return slot.kind ?? undefined;
  }

  read(path: FileId): Loaded | undefined {
    const id = this.realId(path);
    const slot = this.slot(id);
    if (slot.loaded === undefined) {
      slot.loaded = this.load(id, slot.previous) ?? null;
      slot.previous = undefined;
    }
    return slot.loaded ?? undefined;
  }

  invalidate(id: FileId): void {
    const slot = this.slots.get(id);
    if (slot) this.slots.set(id, { previous: slot.loaded ?? slot.previous });
  }

  evict(id: FileId): void {
    this.slots.delete(id);
  }

  /** Evicts the paths that were used longest ago, down to `most` besides those that have just been `used`. */
  keepRecent(used: readonly FileId[], most: number): void {
    for (const id of used) {
      const slot = this.slot(id);
      this.slots.delete(id);
      this.slots.set(id, slot);
    }
    for (const id of this.slots.keys()) {
      if (this.slots.size <= most + used.length) break;
      this.slots.delete(id);
    }
  }

  differsFromDisk(file: TextFile): boolean {
    if (file.buffer) return false;
    const stamp = this.fs.stampOf(file.id)?.join();
    if (stamp !== undefined && stamp === this.stamps.get(file)) return false;
    const now = this.fs.readText(file.id);
    const isSame = now !== undefined && "text" in now && now.text === file.text;
    if (isSame) this.stamps.set(file, stamp);
    return !isSame;
  }

  private slot(id: FileId): Slot {
    return cached(this.slots, id, () => ({}));
  }

  private load(id: FileId, previous: Loaded | undefined): Loaded | undefined {
    const open = this.buffers.get(id);
    if (!open && !isAnalysed(id)) return undefined;
    const isManifest = isManifestPath(id);
    // Editors hide a byte order mark, so a manifest's is looked for on disk even while it is open.
    const saved = !open || isManifest ? this.fs.readText(id) : undefined;
    const content = open && Buffer.byteLength(open.text) > MAX_SOURCE_BYTES ? tooLarge() : (open ?? saved);
    // A missing import may be created. Manifests are looked for in every folder above, which would be too many.
    if ((content || isSourcePath(id)) && !isUntitled(id)) this.onFolderRead?.(folderOf(id));
    if (!content) return undefined;

    const file = { id, text: "text" in content ? content.text : (open?.text ?? ""), buffer: open?.buffer };
    if ("failure" in content) return { ...file, kind: "skipped", reason: content.failure };
    if (previous?.kind === "source" && previous.text === file.text) return { ...previous, ...file };
    try {
      if (isManifest)
        return { ...file, kind: "manifest", bom: saved && "bom" in saved && saved.bom, ...parseJson(file.text) };
      if (!this.parse) throw new Error("A file was read before the parser was loaded.");
      return { ...file, kind: "source", facts: this.parse(open?.parseAs ?? id, file.text) };
    } catch (error) {
      const reason =
        error instanceof RangeError
          ? t("it is nested deeper than the limit of {0} levels.", MAX_NESTING)
          : t("the parser failed on it ({0}).", String(error));
      return { ...file, kind: "skipped", reason };
    }
  }
}
