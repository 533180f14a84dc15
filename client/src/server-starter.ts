import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Disposable, languages, type TextDocument, type Uri, workspace } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { isAnalysed } from "../../server/src/base/paths";
import { DOCUMENTS, RECORDS, SECTION } from "./language-client";
import { needsServer, type SearchRequest } from "./shared";

/** Changes are gathered for this long, so that typing and builds cost next to nothing. */
const PAUSE_MILLISECONDS = 300;

/** Starts the server once there is SteamHarness code or an open record. A request starts it too, by itself. */
export class ServerStarter implements Disposable {
  private readonly subscriptions: Disposable;
  private readonly documents = new Set<TextDocument>();
  private readonly paths = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(
    private readonly client: LanguageClient,
    private readonly searchScript: string,
    private readonly onNothingFound: () => void,
  ) {
    const watcher = workspace.createFileSystemWatcher("**/*");
    this.subscriptions = Disposable.from(
      watcher,
      // What is created may be a folder.
      watcher.onDidCreate((uri) => this.noteFile(uri)),
      watcher.onDidChange((uri) => (isAnalysed(uri.path) || isIgnoreFile(uri)) && this.noteFile(uri)),
      watcher.onDidDelete((uri) => isIgnoreFile(uri) && this.noteFile(uri)),
      workspace.onDidOpenTextDocument((document) => isWanted(document) && this.start()),
      workspace.onDidChangeTextDocument(({ document }) => this.noteEdit(document)),
      workspace.onDidChangeWorkspaceFolders(() => this.searchEverywhere()),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && this.searchEverywhere()),
      client.onDidChangeState(({ newState }) => newState === State.Starting && this.dispose()),
    );
    if (workspace.textDocuments.some(isWanted)) this.start();
    else this.searchEverywhere();
  }

  dispose(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private start(): void {
    // The client itself tells the user if it fails.
    if (!this.isOver) this.client.start().catch(() => undefined);
  }

  private noteFile({ path, fsPath }: Uri): void {
    if (/\/(?:node_modules|\.git)\//.test(path)) return;
    this.paths.add(fsPath);
    this.lookSoon();
  }

  private noteEdit(document: TextDocument): void {
    this.documents.add(document);
    this.lookSoon();
  }

  private lookSoon(): void {
    this.timer ??= setTimeout(() => {
      const [documents, paths] = [[...this.documents], [...this.paths]];
      this.timer = undefined;
      this.documents.clear();
      this.paths.clear();
      if (documents.some(isWanted)) this.start();
      else if (paths.length > 0) void this.search(paths);
    }, PAUSE_MILLISECONDS);
  }

  private searchEverywhere(): void {
    void this.search(workspaceFolders());
  }

  private async search(paths: readonly string[]): Promise<void> {
    const request = { folders: workspaceFolders(), paths, settings: workspace.getConfiguration().get(SECTION) };
    // If the search fails, only the server can tell.
    if (await searchInThread(this.searchScript, request).catch(() => true)) this.start();
    else if (!this.isOver) this.onNothingFound();
  }
}

function isWanted(document: TextDocument): boolean {
  if (document.isClosed || !languages.match(DOCUMENTS, document)) return false;
  return languages.match(RECORDS, document) > 0 || needsServer(document.uri.path, document.getText());
}

function isIgnoreFile({ path }: Uri): boolean {
  return path.endsWith("/.gitignore");
}

function workspaceFolders(): string[] {
  return (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === "file").map(({ uri }) => uri.fsPath);
}

async function searchInThread(script: string, request: SearchRequest): Promise<boolean> {
  const thread = new Worker(script);
  // VS Code's settings are proxies, which cannot be sent as they are.
  thread.postMessage(JSON.parse(JSON.stringify(request)));
  const answer: unknown[] = await once(thread, "message");
  return answer[0] === true;
}
