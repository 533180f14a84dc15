import type { FileSystem } from "../base/file-system";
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

type Visit = readonly [FileId, Found | undefined];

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
    for (const root of bounds.roots) this.areas.set(root, new SearchArea(this.fs, root, bounds));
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

  /** Brings `found` up to date at and below `path`, a file at a time. Yields each file that is in it or was. */
  *scan(path: FileId): Generator<FileId | undefined, void> {
    const gone = new Set(this.found.keysAt(path).filter((id) => isWithin(path, id)));
    const rootsBelow = this.areas.keysAt(path).filter((root) => root !== path);
    const visits = [
      ...this.areasAround(path).map((area) => this.visit(area, path)),
      ...rootsBelow.flatMap((root) => this.areas.get(root) ?? []).map((area) => this.visit(area, area.root)),
    ];
    for (const visit of visits) {
      for (const [id, found] of visit) {
        if (found) {
          this.found.set(id, found);
          gone.delete(id);
        }
        yield found && id;
      }
    }
    for (const id of gone) {
      this.found.delete(id);
      yield id;
    }
  }

  private areasAround(id: FileId): SearchArea[] {
    return [id, ...ancestors(id)].flatMap((root) => this.areas.get(root) ?? []);
  }

  private *visit(area: SearchArea, path: FileId): Generator<Visit> {
    // An install reports thousands of paths that their names alone rule out.
    const kind = area.covers(path, true) || area.covers(path, false) ? this.fs.kindOf(path) : undefined;
    if (!kind || !area.covers(path, kind === "folder") || realIdOf(this.fs, path) !== path) return;
    if (kind === "folder") yield* this.visitFolder(area, path);
    // Unlike a listed one, it may be a pipe, whose reader would wait for ever.
    else if (isAnalysed(path) && this.fs.readText(path)) yield [path, this.search(path)];
  }

  private *visitFolder(area: SearchArea, top: FileId): Generator<Visit> {
    const folders = [top];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      this.options.onFolderRead?.(folder);
      const entries = this.fs.list(folder);
      if ("failure" in entries) {
        yield [folder, { ...START_ONLY, ...entries }];
        continue;
      }
      area.git.enter(folder, entries);
      yield [folder, undefined];
      for (const { name, kind } of entries) {
        if ((kind === "link" && name !== MANIFEST) || !area.admits(folder, name, kind === "folder")) continue;
        const id = childOf(folder, name);
        if (name.includes("\uFFFD") && !this.fs.kindOf(id))
          yield [id, { ...START_ONLY, failure: t("its name is not UTF-8. Rename it, or exclude it.") }];
        else if (kind === "folder") folders.push(id);
        else yield [id, kind === "link" ? START_ONLY : this.search(id)];
      }
    }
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
