// Keeps the engine in step with the editor's open documents.

import { TextDocuments } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { isApprovalFile } from "../approval/record-problems";
import { isAnalysed, isUntitled } from "../base/paths";
import { publishRecordDiagnostics } from "./record-editing";
import type { Session } from "./session";

const UNTITLED_NAMES = new Map([
  ["typescript", "untitled.ts"],
  ["typescriptreact", "untitled.tsx"],
  ["javascript", "untitled.js"],
  ["javascriptreact", "untitled.jsx"],
]);

export function followDocuments(session: Session): void {
  const { connection, service, scheduler, open, openIds } = session;
  const documents = new TextDocuments(TextDocument);

  function adopt(document: TextDocument): void {
    const { uri, version, languageId } = document;
    const id = session.idOf(uri);
    if (id === undefined) return;
    const parseAs = isUntitled(id) ? UNTITLED_NAMES.get(languageId) : undefined;
    if (!isApprovalFile(id) && !isAnalysed(id) && parseAs === undefined) return;
    const file = { id, text: document.getText(), buffer: { uri, version } };
    openIds.set(uri, id);
    open.set(id, file);
    if (isApprovalFile(id)) return publishRecordDiagnostics(session, file);
    service.inputs.setBuffer({ ...file, parseAs });
    scheduler.wake();
  }

  documents.onDidChangeContent(({ document }) => adopt(document));

  documents.onDidSave(({ document: { uri } }) => {
    const id = openIds.get(uri);
    if (id === undefined || open.get(id)?.buffer?.uri !== uri) return;
    service.inputs.bufferSaved(id);
    if (service.queue.busy) scheduler.wake();
  });

  documents.onDidClose(({ document: { uri } }) => {
    const id = openIds.get(uri);
    openIds.delete(uri);
    if (id === undefined || open.get(id)?.buffer?.uri !== uri) return;
    // One file may be open by two paths. The one that was last edited speaks for it.
    const twin = documents.all().find((other) => openIds.get(other.uri) === id);
    if (twin) return adopt(twin);
    open.delete(id);
    if (isApprovalFile(id)) return void connection.sendDiagnostics({ uri, diagnostics: [] });
    service.inputs.closeBuffer(id);
    scheduler.wake();
  });

  documents.listen(connection);
}
