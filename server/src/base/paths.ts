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

export function isUntitled(id: FileId): boolean {
  return id.startsWith("untitled:");
}

export function baseName(id: FileId): string {
  return id.slice(id.lastIndexOf("/") + 1);
}

export function folderOf(id: FileId): FileId {
  return id.slice(0, id.lastIndexOf("/")) || "/";
}

export function childOf(folder: FileId, name: string): FileId {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function joinPath(folder: FileId, relative: string): FileId {
  // `posix.join` would fold the two slashes that begin a Windows share.
  const joined = (folder.startsWith("//") ? "/" : "") + posix.join(folder, relative.replaceAll("\\", "/"));
  return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}

export function relativePath(folder: FileId, id: FileId): string {
  return posix.relative(`/${folder}`, `/${id}`);
}

/** The folders above `id`, nearest first. */
export function ancestors(id: FileId): FileId[] {
  const folders: FileId[] = [];
  for (let path = id; path !== "/" && path.includes("/"); path = folderOf(path)) folders.push(folderOf(path));
  return folders;
}

/** `id` and the folders above it that are below `root`, nearest first. */
export function stepsBelow(root: FileId, id: FileId): FileId[] {
  return [id, ...ancestors(id)].filter((step) => step.length > root.length);
}

export function isWithin(folder: FileId, id: FileId): boolean {
  return id === folder || id.startsWith(childOf(folder, ""));
}
