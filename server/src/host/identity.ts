// One file has one id, however a scan, an editor or a shell spells it. This is the only place that decides it.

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
  return idOf(URI.file(resolve(path)));
}

export function uriOf(id: FileId): string {
  return isUntitled(id) ? id : URI.file(id).toString();
}

/** `fsPath` decodes the escapes and lower-cases a drive letter. */
function idOf({ fsPath }: URI): FileId {
  return fsPath.replaceAll(sep, "/").replace(/(?<=[^:])\/$/, "");
}
