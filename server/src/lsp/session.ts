import {
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { t } from "../base/messages";
import { type FileId, linesOf, type TextFile } from "../base/text-file";
import { FolderWatcher } from "../host/folder-watcher";
import { idOfUri } from "../host/identity";
import { LanguageService } from "../ide/language-service";
import { projectKey } from "../views/catalog";
import type { CheckedProject } from "../workspace/analysis";
import { crossesLink } from "../workspace/discovery";
import { innermostFolder } from "../workspace/search-area";
import { Workspace } from "../workspace/workspace";
import { Scheduler } from "./scheduler";
import { propertyOf, readSettings, type Settings } from "./settings";

export interface Cursor {
  readonly id: FileId;
  readonly offset: number;
}

/** What the features of one running server share. */
export class Session {
  readonly workspace: Workspace;
  readonly service: LanguageService;
  readonly scheduler: Scheduler;
  readonly capabilities: ClientCapabilities;
  readonly companion: boolean;
  /** Every open document that is of interest: sources, manifests and approval records. */
  readonly open = new Map<FileId, TextFile>();
  folders: readonly FileId[] = [];
  settings: Settings;
  private readonly watcher: FolderWatcher;
  private readonly listeners: ((touched: readonly FileId[]) => unknown)[] = [];
  private readonly followers: ((touched: readonly FileId[]) => void)[] = [];

  constructor(
    readonly connection: Connection,
    { capabilities, initializationOptions }: InitializeParams,
  ) {
    this.capabilities = capabilities;
    this.companion = propertyOf(initializationOptions, "companion") === true;
    this.settings = readSettings(propertyOf(initializationOptions, "entrypointLens"));
    this.watcher = new FolderWatcher(
      (ids) => this.diskChanged(ids),
      (error) => connection.console.log(String(error)),
    );
    this.workspace = new Workspace({
      folderRead: (folder) => {
        const root = this.editorWatches ? innermostFolder(this.folders, folder) : undefined;
        if (root === undefined || crossesLink(root, folder)) this.watcher.watch(folder);
      },
      folderUnreadable: (folder, reason) => connection.console.warn(`${folder}: ${t("Not checked: {0}", reason)}`),
    });
    this.service = new LanguageService(this.workspace);
    this.scheduler = new Scheduler(
      this.workspace,
      () => this.announce(),
      (error) => this.report(error),
    );
  }

  get editorWatches(): boolean {
    return this.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
  }

  /** `listener` hears of the files whose findings or projects may have changed. */
  onResults(listener: (touched: readonly FileId[]) => unknown): void {
    this.listeners.push(listener);
  }

  /** As `onResults`, but once the diagnostics have been written, for work that should not hold them up. */
  afterDiagnostics(listener: (touched: readonly FileId[]) => void): void {
    this.followers.push(listener);
  }

  /** Runs a task on a later turn. If it throws, that is logged and the server lives. */
  later(task: () => void): void {
    setImmediate(() => {
      try {
        task();
      } catch (error) {
        this.report(error);
      }
    });
  }

  rescan(): void {
    this.watcher.clear();
    this.workspace.setBounds({ folders: this.folders, roots: this.folders, exclude: this.settings.exclude });
    this.scheduler.wake();
  }

  diskChanged(ids: readonly FileId[]): void {
    this.workspace.diskChanged(ids);
    this.scheduler.wake();
  }

  /** The document of a request, once all that depends on it is up to date. */
  async document(uri: string): Promise<TextFile | undefined> {
    const id = idOfUri(uri);
    if (id === undefined) return undefined;
    await this.settle(id);
    return this.workspace.loaded(id) ?? this.open.get(id);
  }

  async cursor({ textDocument, position }: TextDocumentPositionParams): Promise<Cursor | undefined> {
    const file = await this.document(textDocument.uri);
    return file && { id: file.id, offset: linesOf(file).offsetAt(position) };
  }

  async project(key: string): Promise<CheckedProject> {
    const id = key.slice(0, key.lastIndexOf("#"));
    await this.settle(id);
    const project = this.workspace.projectsIn(id).find((candidate) => projectKey(candidate) === key);
    if (!project) throw refusal(t("This project is no longer in the workspace."));
    return project;
  }

  private async settle(id: FileId): Promise<void> {
    await this.workspace.settle(id);
    // Settling may have found a change on disk that no event has told of.
    if (this.workspace.busy) this.scheduler.ensureRunning();
  }

  private report(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  private async announce(): Promise<void> {
    const touched = this.workspace.takeTouched();
    await Promise.all(this.listeners.map((listener) => listener(touched)));
    for (const follower of this.followers) follower(touched);
  }
}

export function refusal(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}
