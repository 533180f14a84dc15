// Keeps the workspace in step with the editor: its documents, folders, settings and file events.

import { isDeepStrictEqual } from "node:util";
import {
  CodeLensRefreshRequest,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { isApprovalFile } from "../approval/record-problems";
import { present } from "../base/collections";
import { isManifestPath, isSourcePath, isUntitled } from "../base/paths";
import { idOfUri } from "../host/identity";
import { Refresh } from "../protocol/session";
import { publishRecordDiagnostics } from "./record-editing";
import type { Session } from "./session";
import { propertyOf, readSettings } from "./settings";

const UNTITLED_NAMES = new Map([
  ["typescript", "untitled.ts"],
  ["typescriptreact", "untitled.tsx"],
  ["javascript", "untitled.js"],
  ["javascriptreact", "untitled.jsx"],
]);

export function followDocuments(session: Session): void {
  const { connection, workspace, scheduler, open } = session;
  const documents = new TextDocuments(TextDocument);

  documents.onDidChangeContent(({ document }) => {
    const { uri, version, languageId } = document;
    const id = idOfUri(uri);
    if (id === undefined) return;
    const file = { id, text: document.getText(), buffer: { uri, version } };
    const parseAs = isUntitled(id) ? UNTITLED_NAMES.get(languageId) : undefined;
    if (isApprovalFile(id)) {
      open.set(id, file);
      publishRecordDiagnostics(session, file);
    } else if (isSourcePath(id) || isManifestPath(id) || parseAs !== undefined) {
      open.set(id, file);
      workspace.setBuffer({ ...file, parseAs });
      scheduler.wake();
    }
  });

  documents.onDidClose(({ document: { uri } }) => {
    const id = idOfUri(uri);
    if (id === undefined || !open.delete(id)) return;
    if (isApprovalFile(id)) return void connection.sendDiagnostics({ uri, diagnostics: [] });
    workspace.closeBuffer(id);
    scheduler.wake();
  });

  documents.listen(connection);
}

/** Call once the client is initialized, since this sends requests to it. */
export function followWorkspace(session: Session, params: InitializeParams): void {
  const { connection, capabilities } = session;
  const idsOf = (items: readonly { uri: string }[]): string[] => present(items.map(({ uri }) => idOfUri(uri)));
  const ignoreRefusal = (error: unknown): void => connection.console.log(String(error));

  if (session.editorWatches) {
    // Everything, since a folder that moves or goes is reported by its own path alone.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch(ignoreRefusal);
  }
  connection.onDidChangeWatchedFiles(({ changes }) => {
    // Git writes in its own folder all the time.
    const ids = idsOf(changes).filter((id) => !id.includes("/.git/"));
    if (ids.length > 0) session.diskChanged(ids);
  });
  connection.onNotification(Refresh, () => session.rescan());
  connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event: { added, removed } }) => {
    const gone = idsOf(removed);
    session.folders = [...session.folders.filter((folder) => !gone.includes(folder)), ...idsOf(added)];
    session.rescan();
  });

  const adopt = (section: unknown): void => {
    const before = session.settings;
    session.settings = readSettings(section);
    if (!isDeepStrictEqual(before.exclude, session.settings.exclude)) session.rescan();
    if (before.codeLens !== session.settings.codeLens && capabilities.workspace?.codeLens?.refreshSupport) {
      connection.sendRequest(CodeLensRefreshRequest.type).catch(ignoreRefusal);
    }
  };
  const adoptOrAsk = (pushed: unknown): void => {
    const section = propertyOf(pushed, "entrypointLens");
    if (section !== undefined) adopt(section);
    else if (capabilities.workspace?.configuration)
      connection.workspace.getConfiguration("entrypointLens").then(adopt, ignoreRefusal);
  };
  connection.onDidChangeConfiguration(({ settings }) => adoptOrAsk(settings));
  adoptOrAsk(params.initializationOptions);

  session.folders = idsOf(params.workspaceFolders ?? (params.rootUri ? [{ uri: params.rootUri }] : []));
  session.rescan();
}
