// Turns the paths and URIs of shells and editors into ids, and back.

import { resolve, sep } from "node:path";
import { URI } from "vscode-uri";
import { isUntitled } from "../base/paths";
import type { FileId } from "../base/text-file";

/** Undefined for a scheme that holds no working copy, such as the `git:` side of a diff. */
export function idOfUri(uri: string): FileId | undefined {
  const parsed = URI.parse(uri);
  if (parsed.scheme === "untitled") return parsed.toString();
  return parsed.scheme === "file" ? idOf(parsed) : undefined;
}

export function idOfPath(path: string): FileId {
  return idOfNativePath(resolve(path));
}

/** For an absolute path in its shortest form. */
export function idOfNativePath(path: string): FileId {
  return sep === "/" ? path : idOf(URI.file(path));
}

/** On Windows people write a pattern with backslashes. Elsewhere one escapes the next character. */
export function globOf(pattern: string): string {
  return pattern.replaceAll(sep, "/");
}

export function uriOf(id: FileId): string {
  return isUntitled(id) ? id : URI.file(id).toString();
}

/** `fsPath` decodes the escapes and lower-cases a drive letter. */
function idOf({ fsPath }: URI): FileId {
  return fsPath.replaceAll(sep, "/").replace(/(?<=[^:])\/+$/, "");
}
