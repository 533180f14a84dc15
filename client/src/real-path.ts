import { realpathSync } from "node:fs";
import { sep } from "node:path";
import { URI } from "vscode-uri";
import { fileOfProject } from "./shared";

/** A path as the server writes it: with links resolved, and with `/`. One that is not on disk stays as it is. */
export function realPathOf(path: string): string {
  try {
    return URI.file(realpathSync.native(path)).fsPath.replaceAll(sep, "/");
  } catch {
    return path;
  }
}

/** In what version 0.1 stored, a project's key has the path by which its workspace was opened. */
export function currentProjectKey(stored: string): string {
  const file = fileOfProject(stored);
  return realPathOf(file) + stored.slice(file.length);
}
