import ignore, { type Ignore } from "ignore";
import { cached } from "../base/collections";
import type { FileSystem, FolderEntry } from "../base/file-system";
import { PathMap } from "../base/path-map";
import { ancestors, baseName, childOf, folderOf, isWithin } from "../base/paths";
import type { FileId } from "../base/text-file";

/** The patterns of one ignore file. */
interface Layer {
  /** With its closing slash. */
  readonly base: string;
  readonly rules: Ignore;
}

/** What git knows when it looks at one folder. */
interface FolderRules {
  /** Innermost first. */
  readonly layers: readonly Layer[];
  readonly repository: FileId | undefined;
  /** The folder is entered only for the tracked files in it. */
  readonly isIgnored: boolean;
}

/** What git ignores under one root, by the ignore files from its repository's top, or else from that root, down. */
export class GitIgnore {
  private readonly folders = new PathMap<FolderRules>();
  /** By repository: the tracked files and the folders that hold them. */
  private readonly tracked = new PathMap<ReadonlySet<FileId>>();
  private readonly top: FileId;

  constructor(
    private readonly fs: FileSystem,
    private readonly root: FileId,
    private readonly onFolderRead?: (folder: FileId) => void,
  ) {
    this.top = repositoryAround(fs, root) ?? root;
  }

  ignores(folder: FileId, name: string, isFolder: boolean): boolean {
    const rules = this.rulesAt(folder);
    const { repository, layers } = rules;
    const isMatched = (): boolean => matches(rules, folder, name, isFolder);
    if (repository === undefined) return isMatched();
    const isTracked = (): boolean =>
      cached(this.tracked, repository, () => this.readTracked(repository)).has(childOf(folder, name));
    // Looking a file up costs less than trying the patterns, but reading the index pays only if all of it is searched.
    const isWholeRepository = layers.length > 0 && isWithin(this.root, repository);
    return isWholeRepository ? !isTracked() && isMatched() : isMatched() && !isTracked();
  }

  /** Its listing spares looking in each folder for the files that only a few have. */
  enter(folder: FileId, entries: readonly FolderEntry[]): void {
    this.rulesAt(
      folder,
      entries.some(({ name }) => name.startsWith(".git")),
    );
  }

  /** Drops what was read at and below `path`. */
  forget(path: FileId): void {
    for (const map of [this.folders, this.tracked]) for (const id of map.keysAt(path)) map.delete(id);
  }

  repositoryCameOrWent(folder: FileId): boolean {
    const known = this.folders.get(folder);
    return known !== undefined && (known.repository === folder) !== isRepository(this.fs, folder);
  }

  /** Reads the index again, if it matters, and returns the paths that git has begun or ceased to track. */
  rereadIndex(repository: FileId): FileId[] {
    const before = this.tracked.get(repository);
    if (!before) return [];
    const after = this.readTracked(repository);
    this.tracked.set(repository, after);
    return [...before, ...after].filter((id) => before.has(id) !== after.has(id));
  }

  private readTracked(repository: FileId): ReadonlySet<FileId> {
    this.onFolderRead?.(childOf(repository, ".git"));
    const ids = new Set([repository]);
    for (const path of this.fs.trackedFiles(repository)) {
      for (let id = childOf(repository, path); !ids.has(id); id = folderOf(id)) ids.add(id);
    }
    return ids;
  }

  private rulesAt(folder: FileId, mayHaveOwn = true): FolderRules {
    return cached(this.folders, folder, () => {
      const own = mayHaveOwn ? this.layerOf(folder, ".gitignore") : [];
      if (mayHaveOwn && isRepository(this.fs, folder))
        return { layers: [...own, ...this.layerOf(folder, ".git/info/exclude")], repository: folder, isIgnored: false };
      if (folder.length <= this.top.length) return { layers: own, repository: undefined, isIgnored: false };
      const outer = this.rulesAt(folderOf(folder));
      return {
        layers: [...own, ...outer.layers.map((layer) => admitting(layer, folder))],
        repository: outer.repository,
        isIgnored: folder.length > this.root.length && matches(outer, folderOf(folder), baseName(folder), true),
      };
    });
  }

  private layerOf(folder: FileId, name: string): Layer[] {
    const read = this.fs.readText(childOf(folder, name));
    // Git writes an exclude file of comments alone into each new repository.
    const hasPatterns = read && "text" in read && /^[^#\r\n]/m.test(read.text);
    return hasPatterns ? [{ base: childOf(folder, ""), rules: newRules().add(read.text) }] : [];
  }
}

/** The top of the working tree that holds `id`. */
export function repositoryAround(fs: FileSystem, id: FileId): FileId | undefined {
  return [id, ...ancestors(id)].find((folder) => isRepository(fs, folder));
}

function isRepository(fs: FileSystem, folder: FileId): boolean {
  return fs.kindOf(childOf(folder, ".git")) !== undefined;
}

function matches({ layers, isIgnored }: FolderRules, folder: FileId, name: string, isFolder: boolean): boolean {
  if (isIgnored) return true;
  for (const { base, rules } of layers) {
    const { ignored, unignored } = rules.test(childOf(folder, isFolder ? `${name}/` : name).slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A folder that is entered although a layer ignores it was asked for by name, or let in again further down. */
function admitting(layer: Layer, folder: FileId): Layer {
  const path = `${folder.slice(layer.base.length)}/`;
  if (!layer.rules.ignores(path)) return layer;
  return {
    ...layer,
    rules: newRules()
      .add(layer.rules)
      .add(`!/${path.replace(/[\\*?[\]]/g, "\\$&")}`),
  };
}

function newRules(): Ignore {
  return ignore({ ignoreCase: false, allowRelativePaths: true });
}
