import { type TextDocument, type Uri, workspace } from "vscode";
import { isPassedOver, mayHoldRecords, type RecordInput } from "../shared";
import type { TrackedSelection } from "./tracked-selection";

/** What is being assessed: files and folders, or part of one document. */
export interface RecordSource {
  readonly uris: readonly Uri[];
  readonly selection?: TrackedSelection | undefined;
}

export function isRecordDocument({ languageId, uri }: TextDocument): boolean {
  return /^json[cl]?$/.test(languageId) || mayHoldRecords(uri.path);
}

export function openDocument(uri: Uri): TextDocument | undefined {
  return workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** Whether this is a new document that was closed unsaved. To open it again would bring back an empty tab. */
export function isDiscarded(uri: Uri): boolean {
  return uri.scheme === "untitled" && !openDocument(uri);
}

/** A saved file is read from disk, where its encoding can be checked. */
export async function inputFor(uri: Uri, selection: RecordSource["selection"]): Promise<RecordInput> {
  const open = openDocument(uri);
  const needsText = selection !== undefined || uri.scheme !== "file" || open?.isDirty === true;
  const text = needsText ? (open ?? (await workspace.openTextDocument(uri))).getText() : undefined;
  return { uri: uri.toString(), text, selection: selection?.slice };
}

export function inputsFor(source: RecordSource): Promise<RecordInput[]> {
  const editedInFolders = workspace.textDocuments.filter(
    (document) => document.isDirty && isRecordDocument(document) && isInFolder(source, document.uri),
  );
  return Promise.all(
    [...source.uris, ...editedInFolders.map(({ uri }) => uri)].map((uri) => inputFor(uri, source.selection)),
  );
}

export function isInFolder({ uris }: RecordSource, file: Uri): boolean {
  const below = (folder: Uri): string[] => file.path.slice(folder.path.length + 1).split("/");
  return uris.some((uri) => file.toString().startsWith(`${uri.toString()}/`) && !below(uri).some(isPassedOver));
}
