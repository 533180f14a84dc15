import picomatch from "picomatch";
import type { FileSystem } from "../base/file-system";
import { baseName, childOf, folderOf, innermostFolder, isAnalysed, isWithin, stepsBelow } from "../base/paths";
import type { FileId } from "../base/text-file";
import { GitIgnore } from "./git-ignore";

/** Where to look. All paths are real ones. */
export interface Bounds {
  /** The workspace folders; on the command line, the working folder. */
  readonly folders: readonly FileId[];
  /** Where discovery starts. These are taken as they are, and only what lies below them is filtered. */
  readonly roots: readonly FileId[];
  readonly exclude: readonly string[];
}

/** The files that discovery looks at under one root. */
export class SearchArea {
  readonly git: GitIgnore;
  private readonly excludes: (id: FileId) => boolean;

  constructor(
    fs: FileSystem,
    readonly root: FileId,
    { folders, exclude }: Bounds,
    onFolderRead?: (folder: FileId) => void,
  ) {
    this.git = new GitIgnore(fs, root, onFolderRead);
    this.excludes = matcherOf(exclude, innermostFolder(folders, root) ?? root);
  }

  /** For a child of a folder that is itself admitted. */
  admits(folder: FileId, name: string, isFolder: boolean): boolean {
    const id = childOf(folder, name);
    const wanted = isFolder ? !isSkippedFolder(name) : isAnalysed(id);
    return wanted && !this.excludes(id) && !this.git.ignores(folder, name, isFolder);
  }

  covers(id: FileId, isFolder: boolean): boolean {
    if (!isWithin(this.root, id)) return false;
    const steps = stepsBelow(this.root, id);
    return steps.toReversed().every((step) => this.admits(folderOf(step), baseName(step), step !== id || isFolder));
  }

  /** By the user's own patterns. */
  isExcluded(id: FileId): boolean {
    return stepsBelow(this.root, id).some(this.excludes);
  }
}

function isSkippedFolder(name: string): boolean {
  return name === "node_modules" || name === "dist" || name.startsWith(".");
}

function matcherOf(patterns: readonly string[], base: FileId): (id: FileId) => boolean {
  // A pattern with no slash before its end matches at any depth.
  const globs = patterns
    .map((glob) => glob.replace(/\/$/, ""))
    .map((glob) => (glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`))
    .filter((glob) => glob !== "" && glob !== "**/");
  if (globs.length === 0) return () => false;
  const matches = picomatch(globs, { dot: true, nonegate: true });
  return (id) => matches(id.slice(childOf(base, "").length));
}
