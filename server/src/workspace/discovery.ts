import { readdirSync } from "node:fs";
import { ancestors, childOf, isManifestPath, isSourcePath, isWithin, stepsBelow } from "../base/paths";
import type { FileId } from "../base/text-file";
import { errorCode, isLink, statOf, unreadable } from "../host/disk";
import { type Mentions, mentionsOnDisk } from "./mentions";
import { type Bounds, SearchArea } from "./search-area";

export interface DiskObserver {
  /** Something in this folder now matters, so changes in it do too. */
  readonly folderRead?: (folder: FileId) => void;
  readonly folderUnreadable?: (folder: FileId, reason: string) => void;
}

/** Finds the files on disk that mention SteamHarness. It follows no link below a root, so it ends and sees each once. */
export class Discovery {
  readonly found = new Map<FileId, Mentions>();
  private areas: readonly SearchArea[] = [];

  constructor(private readonly observer: DiskObserver) {}

  /** Also forgets the ignore files that were read. */
  setBounds(bounds: Bounds): void {
    this.areas = bounds.roots.map((root) => new SearchArea(root, bounds));
  }

  /** Whether an open file is checked: a lone one always, one under a root if discovery would look at it. */
  welcomes(id: FileId): boolean {
    const around = this.areas.filter(({ root }) => isWithin(root, id));
    return around.length === 0 || around.some((area) => area.covers(id, false));
  }

  /** By the user's own patterns. */
  excludes(id: FileId): boolean {
    return this.areas.some((area) => area.isExcluded(id));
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
    for (const area of this.areas) {
      const { root } = area;
      for (const start of isAtOrBelow(paths, root) ? [root] : outermost.filter((path) => isWithin(root, path))) {
        // An install reports thousands of paths that their names alone rule out.
        const stats = area.covers(start, true) || area.covers(start, false) ? statOf(start) : undefined;
        if (!stats || !area.covers(start, stats.isDirectory()) || crossesLink(root, start)) continue;
        if (stats.isDirectory()) yield* this.filesIn(area, start);
        else if (stats.isFile() && (isSourcePath(start) || isManifestPath(start))) yield start;
      }
    }
  }

  private *filesIn(area: SearchArea, top: FileId): Generator<FileId> {
    const folders = [top];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      this.observer.folderRead?.(folder);
      try {
        for (const entry of readdirSync(folder, { withFileTypes: true })) {
          if (!(entry.isFile() || entry.isDirectory()) || !area.admits(folder, entry.name, entry.isDirectory()))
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
