import type { FileSystem } from "../base/file-system";
import { PathMap } from "../base/path-map";
import { isUntitled } from "../base/paths";
import type { FileId, TextFile } from "../base/text-file";

export interface OpenBuffer extends TextFile {
  /** A file name that says how to parse it, for a buffer whose id does not. */
  readonly parseAs?: string | undefined;
}

interface State {
  readonly buffer: OpenBuffer;
  /** What the file held when it was last seen. */
  savedText: string | undefined;
  isUnmodified: boolean;
  isOnDisk: boolean;
}

/** The editor's open documents. Editors keep one open when its file goes; unless it has unsaved work, it goes too. */
export class Buffers {
  private readonly states = new PathMap<State>();

  constructor(private readonly fs: FileSystem) {}

  get(id: FileId): OpenBuffer | undefined {
    const state = this.states.get(id);
    return state && (state.isOnDisk || !state.isUnmodified) ? state.buffer : undefined;
  }

  idsAt(path: FileId): FileId[] {
    return this.states.keysAt(path);
  }

  ids(): FileId[] {
    return [...this.states.keys()];
  }

  set(buffer: OpenBuffer): void {
    const before = this.states.get(buffer.id);
    const { savedText, isOnDisk = false } = before ?? {};
    this.states.set(buffer.id, { buffer, savedText, isOnDisk, isUnmodified: buffer.text === savedText });
    if (!before) this.compareWithDisk(buffer.id);
  }

  markSaved(id: FileId): void {
    const state = this.states.get(id);
    if (state && !isUntitled(id)) state.isUnmodified = true;
    this.compareWithDisk(id);
  }

  close(id: FileId): void {
    this.states.delete(id);
  }

  compareWithDisk(id: FileId): void {
    const state = this.states.get(id);
    if (!state || isUntitled(id)) return;
    const saved = this.fs.readText(id);
    state.isOnDisk = saved !== undefined;
    if (saved && "text" in saved) state.savedText = saved.text;
    state.isUnmodified ||= state.buffer.text === state.savedText;
  }
}
