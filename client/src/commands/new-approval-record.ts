import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { Range, Uri, window, workspace, WorkspaceEdit } from "vscode";
import type { Services } from "../services";
import { RecordSkeleton } from "../shared";

export async function newApprovalRecord({ client }: Services): Promise<void> {
  const skeleton = await client.sendRequest(RecordSkeleton);
  const document = await workspace.openTextDocument(unusedName());
  const edit = new WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(0), skeleton);
  await workspace.applyEdit(edit);
  const firstValue = document.positionAt(document.getText().indexOf('""') + 1);
  await window.showTextDocument(document, { selection: new Range(firstValue, firstValue) });
}

/** Unsaved, but named already, since it is the name that brings completion and diagnostics. */
function unusedName(): Uri {
  const folder = workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir());
  for (let count = 1; ; count++) {
    const file = Uri.joinPath(folder, `record-${count}.approval.json`);
    const isOpen = workspace.textDocuments.some(({ uri }) => uri.path === file.path);
    if (!isOpen && !existsSync(file.fsPath)) return file.with({ scheme: "untitled" });
  }
}
