import {
  CodeActionKind,
  createConnection,
  type ServerCapabilities,
  StreamMessageWriter,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { version } from "../../../package.json";
import { useLocale } from "../base/messages";
import { provideAssessment } from "./assessment";
import { feedCatalog } from "./catalog-feed";
import { answerCatalogRequests } from "./catalog-requests";
import { FIX_ALL, provideCodeActions } from "./code-actions";
import { provideCodeLenses } from "./code-lens";
import { provideCompletion } from "./completion";
import { publishDiagnostics } from "./diagnostics";
import { followDocuments } from "./documents";
import { Inbox } from "./inbox";
import { provideNavigation } from "./navigation";
import { provideProjectEdits } from "./project-edits";
import { showScanProgress } from "./scan-progress";
import { Session } from "./session";
import { followWorkspace } from "./sync";
import { provideWorkspaceSymbols } from "./workspace-symbols";

const FEATURES = [
  followDocuments,
  publishDiagnostics,
  showScanProgress,
  provideCodeActions,
  provideProjectEdits,
  provideCompletion,
  provideNavigation,
  provideWorkspaceSymbols,
  provideCodeLenses,
  provideAssessment,
  answerCatalogRequests,
];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, save: true, change: TextDocumentSyncKind.Incremental },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  completionProvider: { triggerCharacters: ['"', "'", " ", "."] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  workspaceSymbolProvider: true,
  codeLensProvider: {},
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

export function serve(): void {
  const inbox = new Inbox(process.stdin.on("end", () => process.exit()));
  const connection = createConnection(inbox, new StreamMessageWriter(process.stdout));
  connection.onInitialize((params) => {
    if (params.locale !== undefined) useLocale(params.locale);
    const session = new Session(connection, inbox, params);
    for (const provide of FEATURES) provide(session);
    if (session.companion) feedCatalog(session);
    connection.onInitialized(() => followWorkspace(session, params));
    const renameProvider = params.capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true;
    return { capabilities: { ...CAPABILITIES, renameProvider }, serverInfo: { name: "entrypoint-lens", version } };
  });
  connection.listen();
}
