import { childOf } from "../base/paths";
import type { FileId } from "../base/text-file";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";

/** How analysis sees the workspace. Whoever implements it notes what was asked for, and so knows when to ask again. */
export interface Files {
  /** Undefined where there is no such file, or it is neither a source nor a manifest. Its id is the real path. */
  read(id: FileId): SourceFile | ManifestFile | SkippedFile | undefined;
  exists(id: FileId): boolean;
  /** Links are followed. */
  kindOf(id: FileId): "file" | "folder" | undefined;
  /** With links resolved and letters in their stored case, as far as the path exists. */
  realPath(id: FileId): FileId;
  /** The folder from which a file's path is shown. No finding may depend on it. */
  fallbackRoot(id: FileId): FileId;
  /** Sources under `root` that may define a workflow, whether or not anything imports them. */
  workflowSources(root: FileId): SourceFile[];
  /** The same for those that may define an executor or an entrypoint. */
  executorSources(root: FileId): SourceFile[];
}

export function manifestAt(files: Files, folder: FileId, name: string): ManifestFile | undefined {
  const file = files.read(childOf(folder, name));
  return file?.kind === "manifest" ? file : undefined;
}
