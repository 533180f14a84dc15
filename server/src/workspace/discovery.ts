import { readdirSync } from "node:fs";
import { ancestors, childOf, isManifestPath, isSourcePath, isWithin, stepsBelow } from "../project/paths";
import type { FileId } from "../source/file";
import { errorCode, isLink, statOf, unreadable } from "./disk";
import { type Mentions, mentionsOnDisk } from "./mentions";
import { type Bounds, Territory } from "./territory";

export interface DiskObserver {
  /** Something in this folder now matters, so changes in it do too. */
  readonly folderRead?: (folder: FileId) => void;
  readonly folderUnreadable?: (folder: FileId, reason: string) => void;
}

/** Finds the files on disk that mention SteamHarness. It follows no link below a root, so it ends and sees each once. */
export class Discovery {
  readonly found = new Map<FileId, Mentions>();
  private territories: readonly Territory[] = [];

  constructor(private readonly observer: DiskObserver) {}

  /** Also forgets the ignore files that were read. */
  setBounds(bounds: Bounds): void {
    this.territories = bounds.roots.map((root) => new Territory(root, bounds));
  }

  /** Whether an open file is checked: a lone one always, one under a root if discovery would look at it. */
  welcomes(id: FileId): boolean {
    const around = this.territories.filter(({ root }) => isWithin(root, id));
    return around.length === 0 || around.some((territory) => territory.covers(id, false));
  }

  /** Brings `found` up to date at and below `paths`, a file at a time. Yields each file that is a seed or was one. */
  *scan(paths: ReadonlySet<FileId>): Generator<FileId | undefined, void> {
    const gone = new Set([...this.found.keys()].filter((id) => isAtOrBelow(paths, id)));
    for (const id of this.filesAt(paths)) {
      const mentions = mentionsOnDisk(id);
      if (mentions) {
        this.found.set(id, mentions);
        gone.delete(id);
      }
      yield mentions && id;
    }
    for (const id of gone) {
      this.found.delete(id);
      yield id;
    }
  }

  private *filesAt(paths: ReadonlySet<FileId>): Generator<FileId> {
    const outermost = [...paths].filter((path) => !ancestors(path).some((folder) => paths.has(folder)));
    for (const territory of this.territories) {
      const { root } = territory;
      for (const start of isAtOrBelow(paths, root) ? [root] : outermost.filter((path) => isWithin(root, path))) {
        // An install reports thousands of paths that their names alone rule out.
        const stats = territory.covers(start, true) || territory.covers(start, false) ? statOf(start) : undefined;
        if (!stats || !territory.covers(start, stats.isDirectory()) || crossesLink(root, start)) continue;
        if (stats.isDirectory()) yield* this.filesIn(territory, start);
        else if (stats.isFile() && (isSourcePath(start) || isManifestPath(start))) yield start;
      }
    }
  }

  private *filesIn(territory: Territory, top: FileId): Generator<FileId> {
    const folders = [top];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      this.observer.folderRead?.(folder);
      try {
        for (const entry of readdirSync(folder, { withFileTypes: true })) {
          if (!(entry.isFile() || entry.isDirectory()) || !territory.admits(folder, entry.name, entry.isDirectory()))
            continue;
          if (entry.isDirectory()) folders.push(childOf(folder, entry.name));
          else yield childOf(folder, entry.name);
        }
      } catch (error) {
        if (errorCode(error) !== "ENOENT") this.observer.folderUnreadable?.(folder, unreadable(error));
      }
    }
  }
}

/** Any changed path may be a folder, whose files get no event of their own. */
export function isAtOrBelow(paths: ReadonlySet<FileId>, id: FileId): boolean {
  return paths.has(id) || ancestors(id).some((folder) => paths.has(folder));
}

export function crossesLink(root: FileId, id: FileId): boolean {
  return stepsBelow(root, id).some(isLink);
}
