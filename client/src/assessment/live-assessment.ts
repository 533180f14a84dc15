import { existsSync } from "node:fs";
import {
  type CancellationToken,
  Disposable,
  RelativePattern,
  type TextDocument,
  type TextDocumentChangeEvent,
  Uri,
  workspace,
} from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { Assess, type Assessment, Explain, mayHoldRecords } from "../shared";
import { inputFor, inputsFor, isInFolder, shifted, type RecordSource } from "./record-source";
import { countOf, type PanelState, type RecordAddress } from "./state";

/** One subject's assessment, kept in step with its files and editors. */
export class LiveAssessment implements Disposable {
  assessment: Assessment = { files: [], headlines: {} };
  opened: PanelState["opened"];
  private wanted: RecordAddress | undefined;
  /** Whether a change could not be assessed, as while the server is down. */
  isOutOfDate = false;
  private stale = new Set<string>();
  private queue = Promise.resolve();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly client: LanguageClient,
    private subject: RecordSource,
    private readonly onChange: () => void,
  ) {
    const outside = subject.uris.filter((uri) => uri.scheme === "file" && !workspace.getWorkspaceFolder(uri));
    const patterns = ["**/*", ...outside.map((uri) => new RelativePattern(Uri.joinPath(uri, ".."), "*"))];
    const watching = patterns
      .map((pattern) => workspace.createFileSystemWatcher(pattern))
      .flatMap((watcher) => [
        watcher,
        watcher.onDidChange((uri) => this.touch(uri)),
        watcher.onDidCreate((uri) => this.touch(uri, true)),
        watcher.onDidDelete((uri) => this.touch(uri, true)),
      ]);
    this.subscriptions = Disposable.from(
      ...watching,
      client.onDidChangeState(({ newState }) => newState === State.Running && this.isOutOfDate && this.schedule("all")),
      workspace.onDidChangeTextDocument((event) => this.edited(event)),
      workspace.onDidCloseTextDocument((document) => this.closed(document)),
    );
  }

  /** The first assessment. `index` opens one record of the first file. */
  start(index: number | undefined, workDoneToken: string, cancellation: CancellationToken): Promise<void> {
    return this.enqueue(async () => {
      this.assessment = await this.client.sendRequest(
        Assess,
        { inputs: await inputsFor(this.subject), workDoneToken },
        cancellation,
      );
      const uri = this.assessment.files[0]?.uri;
      this.wanted = uri !== undefined && index !== undefined ? { uri, index } : undefined;
    });
  }

  open(address: RecordAddress | undefined): Promise<void> {
    return this.enqueue(() => Promise.resolve(void (this.wanted = address)));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private edited({ document, contentChanges }: TextDocumentChangeEvent): void {
    if (document.uri.toString() === this.subject.uris[0]?.toString())
      this.subject = shifted(this.subject, contentChanges);
    this.touch(document.uri);
  }

  /** Closing drops unsaved edits. Saving a new record closes it too, and it lives on as a file. */
  private closed({ uri }: TextDocument): void {
    const file = uri.with({ scheme: "file" });
    const wasSaved =
      uri.scheme === "untitled" && this.subject.uris[0]?.toString() === uri.toString() && existsSync(file.fsPath);
    if (wasSaved) this.subject = { uris: [file] };
    if ((wasSaved || uri.scheme === "file") && !this.subject.selection) this.touch(file);
  }

  private touch(uri: Uri, cameOrWent = false): void {
    const name = uri.toString();
    const isListed = this.assessment.files.some((file) => file.uri === name);
    const holdsOwn = this.subject.uris.some((own) => `${own.toString()}/`.startsWith(`${name}/`));
    const isInside = isInFolder(this.subject, uri) && (cameOrWent || mayHoldRecords(name));
    if (isListed && !cameOrWent) this.schedule(name);
    else if (holdsOwn || isInside) this.schedule("all");
  }

  /** `what` is a file's URI, or `all`. */
  private schedule(what: string): void {
    const isQueued = this.stale.size > 0;
    this.stale.add(this.isOutOfDate ? "all" : what);
    if (isQueued) return;
    this.enqueue(() => this.reassess()).catch(() => {
      this.isOutOfDate = true;
      this.onChange();
    });
  }

  private async reassess(): Promise<void> {
    const { stale, subject } = this;
    this.stale = new Set();
    const inputs = await (stale.has("all")
      ? inputsFor(subject)
      : Promise.all([...stale].map((uri) => inputFor(Uri.parse(uri), subject.selection))));
    const fresh = await this.client.sendRequest(Assess, { inputs });
    this.isOutOfDate = false;
    const byUri = new Map(fresh.files.map((file) => [file.uri, file]));
    this.assessment = stale.has("all")
      ? fresh
      : { ...fresh, files: this.assessment.files.map((file) => byUri.get(file.uri) ?? file) };
  }

  /** Changes run one at a time, so that an old answer never replaces a new one. */
  private enqueue(change: () => Promise<void>): Promise<void> {
    const done = this.queue.then(change).then(() => this.explain());
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async explain(): Promise<void> {
    const [first] = this.assessment.files;
    const address = first && countOf(this.assessment) === 1 ? { uri: first.uri, index: 0 } : this.wanted;
    const input = address && (await inputFor(Uri.parse(address.uri), this.subject.selection));
    const record = input && (await this.client.sendRequest(Explain, { input, index: address.index }));
    this.opened = record ? { ...address, record } : undefined;
    this.onChange();
  }
}
