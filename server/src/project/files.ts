import type { FileId, ManifestFile, SkippedFile, SourceFile } from "../source/file";

/** How analysis sees the workspace. Whoever implements it notes what was asked for, and so knows when to ask again. */
export interface Files {
  /** Undefined where there is no such file, or it is neither a source nor a manifest. */
  read(id: FileId): SourceFile | ManifestFile | SkippedFile | undefined;
  exists(id: FileId): boolean;
  /** The root of a file that has no manifest or package above it. */
  fallbackRoot(id: FileId): FileId;
  /** Sources under `root` that may define a project, whether or not anything imports them. */
  projectSources(root: FileId): SourceFile[];
}
