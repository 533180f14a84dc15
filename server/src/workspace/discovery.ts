import type { FileSystem, FolderEntry } from "../base/file-system";
import { t } from "../base/messages";
import { PathMap } from "../base/path-map";
import {
  ancestors,
  baseName,
  childOf,
  folderOf,
  isAnalysed,
  isManifestPath,
  isUntitled,
  isWithin,
  MANIFEST,
} from "../base/paths";
import type { FileId } from "../base/text-file";
import { type Mentions, mentionsOnDisk, START_ONLY } from "./mentions";
import { type Bounds, SearchArea } from "./search-area";

export interface DiscoveryOptions {
  /** Something in this folder now matters, so changes in it do too. */
  readonly onFolderRead?: (folder: FileId) => void;
  /** Stands in for the search of one file, so that an earlier answer can be used. */
  readonly mentionsOf?: (id: FileId) => Mentions | undefined;
}

export interface Found extends Mentions {
  /** Why it could not be searched, for a folder or a name that cannot be opened. */
  readonly failure?: string;
}

type Finds = ReadonlyMap<FileId, Found>;

/** Few enough to take well under a millisecond. */
const ENTRIES_PER_STEP = 16;

/** Finds the files on disk that mention SteamHarness. It enters no link below a root, so it ends and sees each once. */
export class Discovery {
  readonly found = new PathMap<Found>();
  private readonly areas = new PathMap<SearchArea>();

  constructor(
    private readonly fs: FileSystem,
    private readonly options: DiscoveryOptions = {},
  ) {}

  setBounds(bounds: Bounds): void {
    this.areas.clear();
    for (const root of bounds.roots)
      this.areas.set(root, new SearchArea(this.fs, root, bounds, this.options.onFolderRead));
  }

  /** Whether an open file is checked: a lone one always, one under a root if discovery would look at it. */
  coversOpenFile(id: FileId): boolean {
    const around = this.areasAround(id);
    return around.length === 0 || around.some((area) => area.covers(id, false));
  }

  /** By the user's own patterns. */
  isExcluded(id: FileId): boolean {
    const around = this.areasAround(id);
    return around.length > 0 && around.every((area) => area.isExcluded(id));
  }

  /** Takes note of a change at `id`, and returns the paths that have to be looked at again because of it. */
  affectedBy(id: FileId): FileId[] {
    const areas = [...this.areas.values()];
    const [, repository, inside] = /^(.+)\/\.git(\/.*)?$/.exec(id) ?? [];
    if (repository !== undefined) {
      if (inside === "/index") return areas.flatMap(({ git }) => git.rereadIndex(repository));
      // Git writes in its own folder all the time.
      const matters = inside
        ? inside === "/info/exclude"
        : areas.some(({ git }) => git.repositoryCameOrWent(repository));
      if (!matters) return [];
    }
    const path = repository ?? (baseName(id) === ".gitignore" ? folderOf(id) : id);
    for (const { git } of areas) git.forget(path);
    return [path];
  }

  /** Brings `found` up to date at and below `path`, in small steps. Yields the files that are in it or were. */
  *scan(path: FileId): Generator<FileId[], void> {
    const gone = new Set(this.found.keysAt(path).filter((id) => isWithin(path, id)));
    const rootsBelow = this.areas.keysAt(path).filter((root) => root !== path);
    const visits = [
      ...this.areasAround(path).map((area) => this.visit(area, path)),
      ...rootsBelow.flatMap((root) => this.areas.get(root) ?? []).map((area) => this.visit(area, area.root)),
    ];
    for (const visit of visits) {
      for (const finds of visit) {
        for (const [id, found] of finds) {
          this.found.set(id, found);
          gone.delete(id);
        }
        yield [...finds.keys()];
      }
    }
    for (const id of gone) this.found.delete(id);
    yield [...gone];
  }

  private areasAround(id: FileId): SearchArea[] {
    return [id, ...ancestors(id)].flatMap((root) => this.areas.get(root) ?? []);
  }

  private *visit(area: SearchArea, path: FileId): Generator<Finds, void> {
    // An install reports thousands of paths that their names alone rule out.
    const kind = area.covers(path, true) || area.covers(path, false) ? this.fs.kindOf(path) : undefined;
    if (!kind || !area.covers(path, kind === "folder") || realIdOf(this.fs, path) !== path) return;
    if (kind === "folder") return yield* this.visitFolder(area, path);
    // Unlike a listed one, it may be a pipe, whose reader would wait for ever.
    const found = isAnalysed(path) && this.fs.readText(path) ? this.search(path) : undefined;
    if (found) yield new Map([[path, found]]);
  }

  private *visitFolder(area: SearchArea, top: FileId): Generator<Finds, void> {
    const folders = [top];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      this.options.onFolderRead?.(folder);
      const entries = this.fs.list(folder);
      if ("failure" in entries) {
        yield new Map([[folder, { ...START_ONLY, ...entries }]]);
        continue;
      }
      area.git.enter(folder, entries);
      for (let from = 0; from < entries.length; from += ENTRIES_PER_STEP)
        yield this.visitEntries(area, folder, entries.slice(from, from + ENTRIES_PER_STEP), folders);
    }
  }

  /** Adds the subfolders that are to be entered to `folders`. */
  private visitEntries(area: SearchArea, folder: FileId, entries: readonly FolderEntry[], folders: FileId[]): Finds {
    const finds = new Map<FileId, Found>();
    for (const { name, kind } of entries) {
      if ((kind === "link" && name !== MANIFEST) || !area.admits(folder, name, kind === "folder")) continue;
      const id = childOf(folder, name);
      if (name.includes("\uFFFD") && !this.fs.kindOf(id))
        finds.set(id, { ...START_ONLY, failure: t("its name is not UTF-8. Rename it, or exclude it.") });
      else if (kind === "folder") folders.push(id);
      else {
        const found = kind === "link" ? START_ONLY : this.search(id);
        if (found) finds.set(id, found);
      }
    }
    return finds;
  }

  private search(id: FileId): Mentions | undefined {
    return this.options.mentionsOf ? this.options.mentionsOf(id) : mentionsOnDisk(this.fs, id);
  }
}

/** The one id of a file that has several paths. A manifest speaks for the folder that it is in, even as a link. */
export function realIdOf(fs: FileSystem, id: FileId): FileId {
  if (isUntitled(id)) return id;
  return isManifestPath(id) ? childOf(fs.realPath(folderOf(id)), baseName(id)) : fs.realPath(id);
}
