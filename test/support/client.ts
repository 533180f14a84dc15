import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type Diagnostic,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
  type WorkspaceEdit,
} from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { idOfUri } from "../../server/src/host/identity";
import type { CatalogChange, CatalogProject } from "../../server/src/protocol/catalog";
import { CLI } from "./cli";

/** As VS Code's: the test reports file events itself. */
const WATCHING = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };

/** A small editor that talks to the built server over real standard input and output. */
export class Client {
  readonly process;
  readonly connection;
  readonly documents = new Map<string, TextDocument>();
  readonly published = new Map<string, PublishDiagnosticsParams>();
  readonly catalog = new Map<string, CatalogProject>();
  /** The method of everything that the server has sent. */
  readonly heard: string[] = [];
  readonly errors: string[] = [];
  /** Whether the first scan is over. */
  scanned = false;
  private onCatalog: (() => void) | undefined;
  private readonly waiting = new Set<(params: PublishDiagnosticsParams) => void>();

  constructor(
    readonly root: string,
    nodeOptions: string[] = [],
  ) {
    this.process = spawn(process.execPath, [...nodeOptions, CLI, "lsp", "--stdio"], {
      env: { ...process.env, LC_ALL: "C" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const reader = new StreamMessageReader(this.process.stdout);
    // Its timer would keep this process alive after a server is stopped in the middle of a message.
    reader.partialMessageTimeout = 0;
    this.connection = createMessageConnection(reader, new StreamMessageWriter(this.process.stdin));
    this.connection.onRequest((method) => void this.heard.push(method));
    this.connection.onRequest("workspace/applyEdit", ({ edit }) => this.apply(edit).then(() => ({ applied: true })));
    this.on(
      "window/logMessage",
      ({ type, message }: { type: number; message: string }) => type === 1 && this.errors.push(message),
    );
    this.on("entrypointLens/outlineChanged", () => undefined);
    this.on("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
      this.published.set(idOfUri(params.uri) ?? params.uri, params);
      for (const wake of this.waiting) wake(params);
    });
    this.on("entrypointLens/catalogChanged", ({ changed, removed, complete }: CatalogChange) => {
      this.scanned ||= complete;
      for (const key of removed) this.catalog.delete(key);
      for (const project of changed) this.catalog.set(project.key, project);
      this.onCatalog?.();
    });
    this.connection.listen();
  }

  async initialize(params: object = {}) {
    const workspaceFolders = [{ uri: this.uri(""), name: "root" }];
    const defaults = {
      processId: null,
      rootUri: null,
      workspaceFolders,
      capabilities: WATCHING,
      initializationOptions: { companion: true },
    };
    const result = await this.request("initialize", { ...defaults, ...params });
    await this.connection.sendNotification("initialized", {});
    return result;
  }

  async stop() {
    this.connection.dispose();
    this.process.kill();
    if (this.process.exitCode === null && this.process.signalCode === null) await once(this.process, "exit");
  }

  /** Takes a name under the root, or a whole URI. */
  uri(name: string) {
    return /^[a-z]{2,}:/.test(name) ? name : pathToFileURL(join(this.root, name)).href;
  }

  // The answers are JSON, whose shape is what the tests assert.
  request(method: string, params?: object): Promise<ReturnType<typeof JSON.parse>> {
    return params ? this.connection.sendRequest(method, params) : this.connection.sendRequest(method);
  }

  text(name: string) {
    return this.documents.get(this.uri(name))?.getText() ?? readFileSync(join(this.root, name), "utf8");
  }

  /** Opens or changes a document, and waits for the diagnostics of that version. */
  async type(name: string, text = this.text(name)): Promise<Diagnostic[]> {
    const version = (this.documents.get(this.uri(name))?.version ?? 0) + 1;
    const answered = this.diagnosticsOf(name, version);
    await this.send(name, text);
    return answered;
  }

  send(name: string, text: string) {
    const uri = this.uri(name);
    const version = (this.documents.get(uri)?.version ?? 0) + 1;
    const languageId = name.endsWith(".json") ? "json" : "typescript";
    this.documents.set(uri, TextDocument.create(uri, languageId, version, text));
    if (version === 1)
      return this.connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri, languageId, version, text },
      });
    return this.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
  }

  diagnosticsOf(name: string, version: number) {
    return new Promise<Diagnostic[]>((resolve) => {
      const wake = (params: PublishDiagnosticsParams) => {
        if (params.uri !== this.uri(name) || params.version !== version) return;
        this.waiting.delete(wake);
        resolve(params.diagnostics);
      };
      this.waiting.add(wake);
    });
  }

  catalogChange() {
    return new Promise<void>((resolve) => (this.onCatalog = resolve));
  }

  saved(name: string) {
    return this.connection.sendNotification("textDocument/didSave", { textDocument: { uri: this.uri(name) } });
  }

  close(name: string) {
    this.documents.delete(this.uri(name));
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri: this.uri(name) } });
  }

  /** The server asks the disk what happened, so the type of an event does not matter. */
  changedOnDisk(...names: string[]) {
    return this.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: names.map((name) => ({ uri: this.uri(name), type: 2 })),
    });
  }

  /** The search for symbols waits for all work. */
  async idle() {
    await this.request("workspace/symbol", { query: "\u0000" });
  }

  /** The codes that now stand on each file that has any. */
  async problems() {
    await this.idle();
    const root = `${idOfUri(this.uri(""))}/`;
    const files = [...this.published].filter(([, { diagnostics }]) => diagnostics.length > 0);
    return Object.fromEntries(
      files.map(([id, { diagnostics }]) => [id.replace(root, ""), diagnostics.map(({ code }) => code)]),
    );
  }

  /** Opens `marked`, and gives the parameters of a request at its `▮`. */
  async cursor(name: string, marked: string) {
    await this.type(name, marked.replace("▮", ""));
    const position = this.documents.get(this.uri(name))?.positionAt(marked.indexOf("▮"));
    return { textDocument: { uri: this.uri(name) }, position };
  }

  async apply({ documentChanges = [] }: WorkspaceEdit) {
    for (const change of documentChanges) {
      if (!("edits" in change)) continue;
      const { uri, version } = change.textDocument;
      const open = this.documents.get(uri);
      if (version !== (open?.version ?? null)) throw new Error(`An edit of ${uri} is for version ${version}.`);
      const document = open ?? TextDocument.create(uri, "", 0, readFileSync(new URL(uri), "utf8"));
      await this.send(
        uri,
        TextDocument.applyEdits(
          document,
          change.edits.filter((edit) => "newText" in edit),
        ),
      );
    }
  }

  private on(method: string, handle: (params: never) => unknown) {
    this.connection.onNotification(method, (params: never) => {
      this.heard.push(method);
      handle(params);
    });
  }
}
