import {
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { t } from "../base/messages";
import { baseName, childOf, folderOf, innermostFolder, isAnalysed, isTop } from "../base/paths";
import { type FileId, linesOf, type TextFile } from "../base/text-file";
import { disk } from "../host/disk";
import { FolderWatcher } from "../host/folder-watcher";
import { globOf, idOfUri } from "../host/identity";
import { type CheckedProject, LanguageService } from "../ide/language-service";
import { editor } from "./convert";
import type { Inbox } from "./inbox";
import { Scheduler } from "./scheduler";
import { propertyOf, readSettings, type Settings } from "./settings";

export interface Cursor {
  readonly file: TextFile;
  readonly offset: number;
}

/** It hears of the files whose findings or projects may have changed. */
type Listener = (touched: readonly FileId[]) => unknown;

/** What the features of one running server share. */
export class Session {
  readonly service: LanguageService;
  readonly scheduler: Scheduler;
  readonly capabilities: ClientCapabilities;
  readonly companion: boolean;
  /** Every open document that is of interest: sources, manifests and approval records. */
  readonly open = new Map<FileId, TextFile>();
  /** The id under which each of them was opened, by its URI. It stays although links change. */
  readonly openIds = new Map<string, FileId>();
  /** As the editor names them, which may be through links. */
  folders: readonly FileId[] = [];
  settings: Settings;
  private realFolders: readonly FileId[] = [];
  private readonly watcher: FolderWatcher;
  private readonly listeners: Listener[] = [];
  private readonly followers: Listener[] = [];

  constructor(
    readonly connection: Connection,
    inbox: Inbox,
    { capabilities, initializationOptions }: InitializeParams,
  ) {
    this.capabilities = capabilities;
    this.companion = propertyOf(initializationOptions, "companion") === true;
    this.settings = readSettings(propertyOf(initializationOptions, "entrypointLens"));
    editor.takesVersions = this.companion || capabilities.workspace?.workspaceEdit?.documentChanges === true;
    this.watcher = new FolderWatcher(
      (ids) => this.diskChanged(ids),
      (error) => connection.console.log(String(error)),
    );
    this.service = new LanguageService(disk, (folder) => this.watch(folder));
    this.scheduler = new Scheduler(this.service.queue, {
      beforeSlice: () => inbox.handled(connection),
      afterSlice: () => this.announce(),
      onError: (error) => this.report(error),
    });
  }

  get editorOffersWatching(): boolean {
    return this.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
  }

  onResults(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** As `onResults`, but once the diagnostics have been written, for work that should not hold them up. */
  afterDiagnostics(listener: Listener): void {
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
    editor.folders = new Map(this.folders.map((folder) => [disk.realPath(folder), folder]));
    const folders = (this.realFolders = [...editor.folders.keys()]);
    this.service.inputs.setBounds({ folders, roots: folders, exclude: this.settings.exclude.map(globOf) });
    this.scheduler.wake();
  }

  diskChanged(paths: readonly FileId[]): void {
    // An event on a link is about the link, so only the folders above it are resolved.
    const placeOf = (path: FileId): FileId =>
      isTop(path) || this.folders.includes(path)
        ? disk.realPath(path)
        : childOf(disk.realPath(folderOf(path)), baseName(path));
    this.service.inputs.diskChanged(paths.map(placeOf));
    if (this.service.queue.busy) this.scheduler.wake();
  }

  /** A source or manifest has one id, by whichever path the editor reaches it. */
  idOf(uri: string): FileId | undefined {
    const opened = this.openIds.get(uri);
    if (opened !== undefined) return opened;
    const path = idOfUri(uri);
    return path !== undefined && isAnalysed(path) ? this.service.realId(path) : path;
  }

  /** The document of a request, once all that depends on it is up to date. `toEdit` also looks at its imports on disk. */
  async document(uri: string, toEdit = false): Promise<TextFile | undefined> {
    const id = this.idOf(uri);
    if (id === undefined) return undefined;
    await this.settle(id, toEdit);
    return this.service.file(id) ?? this.open.get(id);
  }

  async cursor({ textDocument, position }: TextDocumentPositionParams, toEdit = false): Promise<Cursor | undefined> {
    const file = await this.document(textDocument.uri, toEdit);
    return file && { file, offset: linesOf(file).offsetAt(position) };
  }

  async project(key: string, toEdit = false): Promise<CheckedProject> {
    const id = key.slice(0, key.lastIndexOf("#"));
    await this.settle(id, toEdit);
    const project = this.service.projectByKey(id, key);
    if (!project) throw refusal(t("This project is no longer in the workspace."));
    return project;
  }

  /** Only VS Code is relied on for the workspace folders. Helix offers to watch them too, and reports nothing. */
  private watch(folder: FileId): void {
    const isWatched = this.companion && this.editorOffersWatching && innermostFolder(this.realFolders, folder);
    if (!isWatched) this.watcher.watch(folder);
  }

  private async settle(id: FileId, toEdit: boolean): Promise<void> {
    await this.service.queue.settle(id, toEdit);
    // Settling may have found a change on disk that no event has told of.
    if (this.service.queue.busy) this.scheduler.wake();
  }

  private report(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  private async announce(): Promise<void> {
    const touched = this.service.queue.takeTouched();
    await Promise.all(this.listeners.map((listener) => listener(touched)));
    for (const follower of this.followers) follower(touched);
  }
}

export function refusal(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}
