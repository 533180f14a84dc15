import { type TextDocument, type TextDocumentContentChangeEvent, type Uri, workspace } from "vscode";
import { isPassedOver, mayHoldRecords, type RecordInput } from "../shared";

/** What is being assessed: files and folders, or part of one document. */
export interface RecordSource {
  readonly uris: readonly Uri[];
  readonly selection?: RecordInput["selection"];
}

export function isRecordDocument({ languageId, uri }: TextDocument): boolean {
  return /^json[cl]?$/.test(languageId) || mayHoldRecords(uri.path);
}

/** A saved file is read from disk, where its encoding can be checked. */
export async function inputFor(uri: Uri, selection?: RecordSource["selection"]): Promise<RecordInput> {
  const open = workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  const needsText = selection !== undefined || uri.scheme !== "file" || open?.isDirty === true;
  const text = needsText ? (open ?? (await workspace.openTextDocument(uri))).getText() : undefined;
  return { uri: uri.toString(), text, selection };
}

export function inputsFor(subject: RecordSource): Promise<RecordInput[]> {
  const editedInFolders = workspace.textDocuments.filter(
    (document) => document.isDirty && isRecordDocument(document) && isInFolder(subject, document.uri),
  );
  return Promise.all(
    [...subject.uris, ...editedInFolders.map(({ uri }) => uri)].map((uri) => inputFor(uri, subject.selection)),
  );
}

export function isInFolder({ uris }: RecordSource, file: Uri): boolean {
  const below = (folder: Uri): string[] => file.path.slice(folder.path.length + 1).split("/");
  return uris.some((uri) => file.toString().startsWith(`${uri.toString()}/`) && !below(uri).some(isPassedOver));
}

/** Keeps a selection round its text while that is edited. What is typed right before or after it stays outside. */
export function shifted(subject: RecordSource, changes: readonly TextDocumentContentChangeEvent[]): RecordSource {
  if (!subject.selection) return subject;
  let { start, end } = subject.selection;
  for (const { rangeOffset: from, rangeLength, text } of changes) {
    const to = from + rangeLength;
    const growth = text.length - rangeLength;
    if (to <= start) [start, end] = [start + growth, end + growth];
    else if (from < end) [start, end] = [Math.min(start, from), Math.max(end, to) + growth];
  }
  return { ...subject, selection: { start, end } };
}
