import type { Location, TextDocumentEdit, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { groupBy } from "../base/collections";
import type { Edit } from "../base/finding";
import { type Place, rangeOf, type TextFile } from "../base/text-file";
import { uriOf } from "../host/identity";

/** An open file is named as its editor names it. */
export function uriFor(file: TextFile): string {
  return file.buffer?.uri ?? uriOf(file.id);
}

export function toLocation(place: Place): Location {
  return { uri: uriFor(place.file), range: rangeOf(place) };
}

export function toTextEdit(edit: Edit): TextEdit {
  return { range: rangeOf(edit), newText: edit.text };
}

/** Carries the version that each edit was made for, so that the editor refuses a stale one. */
export function toWorkspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
  const documentChanges = [...groupBy(edits, ({ file }) => file)].map(([file, own]): TextDocumentEdit => ({
    textDocument: { uri: uriFor(file), version: file.buffer?.version ?? null },
    edits: own.toSorted((a, b) => a.span.start - b.span.start).map(toTextEdit),
  }));
  return { documentChanges };
}
