import { posix } from "node:path";
import type { FileId } from "./text-file";

export const MANIFEST = "steamharness.json";
export const PACKAGE = "package.json";

export function isSourcePath(id: FileId): boolean {
  return /\.(?:[cm]?[jt]s|[jt]sx)$/.test(id) && !/\.d\.[cm]?ts$/.test(id);
}

export function isManifestPath(id: FileId): boolean {
  return id.endsWith(`/${MANIFEST}`) || id.endsWith(`/${PACKAGE}`);
}

export function isAnalysed(id: FileId): boolean {
  return isSourcePath(id) || isManifestPath(id);
}

export function isUntitled(id: FileId): boolean {
  return id.startsWith("untitled:");
}

export function baseName(id: FileId): string {
  return id.slice(id.lastIndexOf("/") + 1);
}

/** Whether there is no folder above it: `/`, a drive such as `c:/`, or an untitled buffer. */
export function isTop(id: FileId): boolean {
  return id.endsWith("/") || !id.includes("/");
}

export function folderOf(id: FileId): FileId {
  const folder = id.slice(0, id.lastIndexOf("/"));
  // Without its slash, `c:` would mean the working folder on that drive.
  return folder.length <= 2 && /^(?:[a-z]:)?$/.test(folder) ? `${folder}/` : folder;
}

export function childOf(folder: FileId, name: string): FileId {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function joinPath(folder: FileId, relative: string): FileId {
  const volume = volumeOf(folder);
  const path = posix.join("/", folder.slice(volume.length), relative.replaceAll("\\", "/"));
  return volume + (path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path);
}

/** `id` itself where it is on another drive or share, to which no relative path leads. */
export function relativePath(folder: FileId, id: FileId): string {
  return volumeOf(folder) === volumeOf(id) ? posix.relative(`/${folder}`, `/${id}`) : id;
}

/** A Windows drive or share. Elsewhere it is empty. */
function volumeOf(id: FileId): string {
  return /^(?:[a-z]:|\/\/[^/]+\/[^/]+)/.exec(id)?.[0] ?? "";
}

/** The folders above `id`, nearest first. */
export function ancestors(id: FileId): FileId[] {
  const folders: FileId[] = [];
  for (let path = id; !isTop(path);) folders.push((path = folderOf(path)));
  return folders;
}

/** `id` and the folders above it that are below `root`, nearest first. */
export function stepsBelow(root: FileId, id: FileId): FileId[] {
  return [id, ...ancestors(id)].filter((step) => step.length > root.length);
}

export function innermostFolder(folders: readonly FileId[], id: FileId): FileId | undefined {
  return [id, ...ancestors(id)].find((folder) => folders.includes(folder));
}

export function isWithin(folder: FileId, id: FileId): boolean {
  return id === folder || id.startsWith(childOf(folder, ""));
}

/** Equal for all spellings that some file system takes for one name: in letter case, and on macOS in accents. */
export function folded(path: string): string {
  return path.normalize().toLowerCase();
}
