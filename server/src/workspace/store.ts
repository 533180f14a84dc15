import { cached } from "../base/collections";
import { MAX_NESTING } from "../base/limits";
import { t } from "../base/messages";
import { folderOf, isManifestPath, isSourcePath, isUntitled } from "../base/paths";
import type { FileId, TextFile } from "../base/text-file";
import { oversize, readText, realPathOf, statOf } from "../host/disk";
import type { Facts } from "../syntax/facts";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";
import { parseJson } from "../syntax/json";
import type { DiskObserver } from "./discovery";

export interface OpenBuffer extends TextFile {
  /** A file name that says how to parse it, for a buffer whose id does not. */
  readonly parseAs?: string | undefined;
}

type Loaded = SourceFile | ManifestFile | SkippedFile;

interface Slot {
  exists?: boolean;
  /** Null where there is no such file. */
  loaded?: Loaded | null;
  /** What it was before it changed, or seemed to: saving, opening and folder events mostly leave the text alone. */
  readonly previous?: Loaded | null | undefined;
}

/** Buffers over disk, each file parsed once until it changes. The one place that reads sources. */
export class FileStore {
  readonly buffers = new Map<FileId, OpenBuffer>();
  private readonly slots = new Map<FileId, Slot>();
  private parse: ((fileName: string, text: string) => Facts) | undefined;

  constructor(private readonly observer: DiskObserver) {}

  /** Comes before the first `read`. A workspace with no SteamHarness code never gets here. */
  async loadParser(): Promise<void> {
    this.parse ??= (await import("../syntax/parser/parse")).parseFacts;
  }

  known(): FileId[] {
    return [...this.slots.keys()];
  }

  exists(id: FileId): boolean {
    const slot = this.slot(id);
    return (slot.exists ??= this.buffers.has(id) || statOf(id) !== undefined);
  }

  kindOf(id: FileId): "file" | "folder" | undefined {
    if (!this.exists(id)) return undefined;
    return statOf(id)?.isDirectory() ? "folder" : "file";
  }

  realPath(id: FileId): FileId {
    return this.exists(id) ? realPathOf(id) : id;
  }

  read(id: FileId): Loaded | undefined {
    const slot = this.slot(id);
    if (slot.loaded === undefined) {
      const loaded = this.load(id, slot.previous ?? undefined) ?? null;
      this.slots.set(id, { exists: slot.exists, loaded });
      return loaded ?? undefined;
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

  private slot(id: FileId): Slot {
    return cached(this.slots, id, () => ({}));
  }

  private load(id: FileId, previous: Loaded | undefined): Loaded | undefined {
    const open = this.buffers.get(id);
    if (!open && !isSourcePath(id) && !isManifestPath(id)) return undefined;
    const content = open ?? readText(id);
    // A missing import may be created. Manifests are looked for in every folder above, which would be too many.
    if ((content || isSourcePath(id)) && !isUntitled(id)) this.observer.folderRead?.(folderOf(id));
    if (!content) return undefined;
    if (!("text" in content)) return { kind: "skipped", id, text: "", reason: content.failure };

    const file = { id, text: content.text, buffer: open?.buffer, ...(isManifestPath(id) && { bom: hasBom(id) }) };
    if (previous && previous.kind !== "skipped" && previous.text === file.text) return { ...previous, ...file };
    const tooLarge = open && oversize(Buffer.byteLength(open.text));
    return tooLarge === undefined
      ? this.interpret(file, open?.parseAs ?? id)
      : { ...file, kind: "skipped", reason: tooLarge };
  }

  private interpret(file: TextFile, fileName: string): Loaded {
    if (!this.parse) throw new Error("A file was read before the parser was loaded.");
    try {
      if (isManifestPath(file.id)) return { ...file, kind: "manifest", ...parseJson(file.text) };
      return { ...file, kind: "source", facts: this.parse(fileName, file.text) };
    } catch (error) {
      const reason =
        error instanceof RangeError
          ? t("it is nested deeper than the limit of {0} levels.", MAX_NESTING)
          : t("the parser failed on it ({0}).", String(error));
      return { ...file, kind: "skipped", reason };
    }
  }
}

function hasBom(id: FileId): boolean {
  const saved = readText(id);
  return saved !== undefined && "text" in saved && saved.bom;
}

export function differsFromDisk({ id, text, buffer }: TextFile): boolean {
  if (buffer) return false;
  const now = readText(id);
  return !now || !("text" in now) || now.text !== text;
}
