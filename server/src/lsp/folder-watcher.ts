import { type FSWatcher, watch } from "node:fs";
import { childOf } from "../project/paths";
import type { FileId } from "../source/file";
import { isAtOrBelow } from "../workspace/discovery";

/** Watches single folders that the editor does not: all of them in Neovim, those of a lone file in VS Code. */
export class FolderWatcher {
  private readonly watchers = new Map<FileId, FSWatcher>();
  private changed = new Set<FileId>();

  constructor(
    private readonly onChange: (ids: FileId[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  watch(folder: FileId): void {
    if (this.watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) =>
        this.note(name === null ? folder : childOf(folder, name)),
      );
      this.watchers.set(folder, watcher.on("error", this.onError));
    } catch (error) {
      this.onError(error);
    }
  }

  private note(id: FileId): void {
    if (this.changed.size === 0) setImmediate(() => this.flush());
    this.changed.add(id);
  }

  private flush(): void {
    const { changed } = this;
    this.changed = new Set();
    // A watcher stays with a folder that moves. The scan that follows watches whatever is at its path now.
    for (const [folder, watcher] of this.watchers) {
      if (!isAtOrBelow(changed, folder)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
    this.onChange([...changed]);
  }
}
