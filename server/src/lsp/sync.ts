// Keeps the engine in step with the editor's folders, settings and file events.

import { isDeepStrictEqual } from "node:util";
import {
  CodeLensRefreshRequest,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
} from "vscode-languageserver";
import { present } from "../base/collections";
import { idOfUri } from "../host/identity";
import { Refresh } from "../protocol/session";
import type { Session } from "./session";
import { propertyOf, readSettings } from "./settings";

/** Call once the client is initialized, since this sends requests to it. */
export function followWorkspace(session: Session, params: InitializeParams): void {
  const { connection, capabilities } = session;
  const idsOf = (items: readonly { uri: string }[]): string[] => present(items.map(({ uri }) => idOfUri(uri)));
  const ignoreRefusal = (error: unknown): void => connection.console.log(String(error));

  if (session.editorOffersWatching) {
    // Everything, since a folder that moves or goes is reported by its own path alone.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch(ignoreRefusal);
  }
  connection.onDidChangeWatchedFiles(({ changes }) => session.diskChanged(idsOf(changes)));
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
