import picomatch from "picomatch";
import {
  ancestors,
  baseName,
  childOf,
  folderOf,
  isManifestPath,
  isSourcePath,
  isWithin,
  stepsBelow,
} from "../base/paths";
import type { FileId } from "../base/text-file";
import { GitIgnore } from "./git-ignore";

export interface Bounds {
  /** The workspace folders; on the command line, the working folder. */
  readonly folders: readonly FileId[];
  /** Where discovery starts. These are taken as they are, and only what lies below them is filtered. */
  readonly roots: readonly FileId[];
  readonly exclude: readonly string[];
}

function isSkippedFolder(name: string): boolean {
  return name === "node_modules" || name === "dist" || name.startsWith(".");
}

/** The files that discovery looks at under one root. */
export class SearchArea {
  private readonly git: GitIgnore;
  private readonly base: string;
  private readonly excludes: (path: string) => boolean;

  constructor(
    readonly root: FileId,
    { folders, exclude }: Bounds,
  ) {
    this.git = new GitIgnore(root);
    this.base = childOf(innermostFolder(folders, root) ?? root, "");
    // A pattern with no slash before its end matches at any depth.
    const globs = exclude
      .map((glob) => glob.replace(/\/$/, ""))
      .map((glob) => (glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`));
    this.excludes = picomatch(
      globs.filter((glob) => glob !== "" && glob !== "**/"),
      { dot: true, nonegate: true },
    );
  }

  /** For a child of a folder that is itself admitted. */
  admits(folder: FileId, name: string, isFolder: boolean): boolean {
    const id = childOf(folder, name);
    const wanted = isFolder ? !isSkippedFolder(name) : isSourcePath(id) || isManifestPath(id);
    return wanted && !this.excludes(id.slice(this.base.length)) && !this.git.ignores(folder, name, isFolder);
  }

  isExcluded(id: FileId): boolean {
    return (
      isWithin(this.root, id) && stepsBelow(this.root, id).some((step) => this.excludes(step.slice(this.base.length)))
    );
  }

  covers(id: FileId, isFolder: boolean): boolean {
    if (!isWithin(this.root, id)) return false;
    const steps = stepsBelow(this.root, id);
    return steps.toReversed().every((step) => this.admits(folderOf(step), baseName(step), step !== id || isFolder));
  }
}

export function innermostFolder(folders: readonly FileId[], id: FileId): FileId | undefined {
  return [id, ...ancestors(id)].find((folder) => folders.includes(folder));
}
