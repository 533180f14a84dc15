import { existsSync, type FSWatcher, watch } from "node:fs";
import { PathMap } from "../base/path-map";
import { ancestors, baseName, childOf } from "../base/paths";
import type { FileId } from "../base/text-file";

/** Watches single folders: in VS Code those outside the workspace, and in any other editor all that matter. */
export class FolderWatcher {
  private readonly watchers = new PathMap<FSWatcher>();
  private changed = new Set<FileId>();

  constructor(
    private readonly onChange: (ids: FileId[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** For a folder that does not exist, watches where it would appear. */
  watch(wanted: FileId): void {
    const folder = this.watchers.has(wanted) ? wanted : [wanted, ...ancestors(wanted)].find(existsSync);
    if (folder === undefined || this.watchers.has(folder)) return;
    try {
      // What happens to the folder itself is reported under its own name.
      const watcher = watch(folder, { persistent: false }, (_, name) =>
        this.note(name === null || name === baseName(folder) ? folder : childOf(folder, name)),
      );
      this.watchers.set(folder, watcher.on("error", this.onError));
    } catch (error) {
      this.onError(error);
    }
  }

  clear(): void {
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }

  private note(id: FileId): void {
    if (this.changed.size === 0) setImmediate(() => this.flush());
    this.changed.add(id);
  }

  private flush(): void {
    const { changed } = this;
    this.changed = new Set();
    // A watcher stays with a folder that moves or goes, so each is started again by its path.
    const affected = new Set([...changed].flatMap((path) => this.watchers.keysAt(path)));
    for (const folder of affected) {
      this.watchers.get(folder)?.close();
      this.watchers.delete(folder);
    }
    for (const folder of affected) this.watch(folder);
    this.onChange([...changed]);
  }
}
