import { t } from "../base/messages";
import { ancestors, baseName, childOf, folderOf, isManifestPath, MANIFEST } from "../base/paths";
import type { FileId } from "../base/text-file";
import { disk } from "../host/disk";
import { globOf, idOfPath } from "../host/identity";
import type { Bounds, Summary } from "../ide/single-check";
import { Failure, workingFolder } from "./terminal";

/**
 * What the paths on a command line ask for: all that lies under them, and each project of a manifest above them that
 * reads a file there. So a project gets the same result whichever part of it is named.
 */
export class Scope {
  readonly paths: readonly string[];
  readonly bounds: Bounds;
  private readonly named: ReadonlySet<FileId>;
  private readonly nearestManifests: ReadonlySet<FileId>;

  constructor(paths: readonly string[], exclude: readonly string[] = []) {
    this.paths = paths.length > 0 ? paths : ["."];
    this.named = new Set(this.paths.map(rootFor));
    const manifests = [...this.named].map((root) =>
      [root, ...ancestors(root)].map((folder) => childOf(folder, MANIFEST)).filter((id) => disk.kindOf(id) === "file"),
    );
    this.nearestManifests = new Set(manifests.flatMap((above) => above.slice(0, 1)));
    const roots = new Set([...this.named, ...manifests.flat().filter((id) => !this.isNamed(id))]);
    this.bounds = { folders: [workingFolder], roots: [...roots], exclude: exclude.map(globOf) };
  }

  includes({ start, reads }: Pick<Summary, "start" | "reads">): boolean {
    if (this.isNamed(start)) return true;
    return reads.some((id) => (isManifestPath(start) ? this.nearestManifests.has(id) : this.isNamed(id)));
  }

  private isNamed(id: FileId): boolean {
    return [id, ...ancestors(id)].some((path) => this.named.has(path));
  }
}

function rootFor(path: string): FileId {
  const id = idOfPath(path);
  if (!disk.kindOf(id)) throw new Failure(`${path}: ${t("there is no such file or folder.")}`);
  // A manifest stands for its project.
  return disk.realPath(baseName(id) === MANIFEST ? folderOf(id) : id);
}
