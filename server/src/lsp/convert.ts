import type { Location, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { groupBy } from "../base/collections";
import type { Edit } from "../base/finding";
import { ancestors } from "../base/paths";
import { type FileId, type Place, rangeOf, type TextFile } from "../base/text-file";
import { uriOf } from "../host/identity";

/** What conversion needs to know of the one editor that this process serves. */
export const editor = {
  /** Whether it takes edits as `documentChanges`. */
  takesVersions: false,
  /** Its workspace folders as it names them, by their real paths. */
  folders: new Map<FileId, FileId>(),
};

/** The engine knows real paths, but the editor may have opened a folder through a link. */
export function uriOfClosed(id: FileId): string {
  const real = [id, ...ancestors(id)].find((folder) => editor.folders.has(folder));
  return uriOf(real === undefined ? id : (editor.folders.get(real) ?? real) + id.slice(real.length));
}

/** An open file is named as its editor names it. */
export function uriFor(file: TextFile): string {
  return file.buffer?.uri ?? uriOfClosed(file.id);
}

export function toLocation(place: Place): Location {
  return { uri: uriFor(place.file), range: rangeOf(place) };
}

export function toTextEdit(edit: Edit): TextEdit {
  return { range: rangeOf(edit), newText: edit.text };
}

/** Where it can, it carries the version that each edit was made for, so that the editor refuses a stale one. */
export function toWorkspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
  const documentChanges = [...groupBy(edits, ({ file }) => file)].map(([file, own]) => ({
    textDocument: { uri: uriFor(file), version: file.buffer?.version ?? null },
    edits: own.toSorted((a, b) => a.span.start - b.span.start).map(toTextEdit),
  }));
  if (editor.takesVersions) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map((change) => [change.textDocument.uri, change.edits])) };
}
