import {
  type CancellationToken,
  Disposable,
  RelativePattern,
  type TextDocumentChangeEvent,
  Uri,
  workspace,
} from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { Assess, type AssessedRecord, type Assessment, Explain, mayHoldRecords, type RecordInput } from "../shared";
import { type Bookmark, findAgain, isRefusedWhole } from "./bookmark";
import { afterMove, isAtOrBelow, watchMoves } from "./file-moves";
import {
  inputFor,
  inputsFor,
  isDiscarded,
  isInFolder,
  isRecordDocument,
  openDocument,
  type RecordSource,
} from "./record-source";
import { countOf, type PanelState, type RecordAddress } from "./state";

/** The assessment of one source, kept in step with its files and editors. */
export class LiveAssessment implements Disposable {
  assessment: Assessment = { files: [], headlines: {} };
  opened: PanelState["opened"];
  obstacle: PanelState["obstacle"];
  /** The record that the user chose from several. */
  private bookmark: Bookmark | undefined;
  /** What was assessed, so that a record is explained from the same text. */
  private readonly inputs = new Map<string, RecordInput>();
  private stale = new Set<string>();
  private queue = Promise.resolve();
  private watchers: Disposable;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly client: LanguageClient,
    public source: RecordSource,
    private readonly onChange: () => void,
  ) {
    this.watchers = this.watchFiles();
    this.subscriptions = Disposable.from(
      client.onDidChangeState(({ newState }) => newState === State.Running && this.obstacle && this.schedule("all")),
      workspace.onDidChangeTextDocument((event) => this.edited(event)),
      // Closing drops unsaved edits.
      workspace.onDidCloseTextDocument(({ uri }) => this.touch(uri)),
      watchMoves(
        () => this.source.uris,
        (from, to) => this.moved(from, to),
      ),
    );
  }

  get isRecordMissing(): boolean {
    return this.bookmark?.isMissing ?? false;
  }

  /** The first assessment. `opened` is a record to open at once. */
  start(opened: RecordAddress | undefined, workDoneToken: string, cancellation: CancellationToken): Promise<void> {
    const assessAll = async (): Promise<void> => {
      const inputs = await inputsFor(this.source);
      this.assessment = await this.client.sendRequest(Assess, { inputs, workDoneToken }, cancellation);
      this.remember(inputs);
    };
    return this.enqueue(async () => {
      await assessAll();
      if (this.hasStraySelection) {
        this.source = { uris: this.source.uris };
        await assessAll();
      }
      this.mark(opened);
    });
  }

  open(address: RecordAddress | undefined): Promise<void> {
    return this.enqueue(() => Promise.resolve(this.mark(address)));
  }

  dispose(): void {
    this.watchers.dispose();
    this.subscriptions.dispose();
  }

  /** In a file of records, a selected word or field is left over from editing, and is not what the user means. */
  private get hasStraySelection(): boolean {
    const isFragment = (record: AssessedRecord): boolean =>
      "refusal" in record && ["file", "syntax", "not-a-record"].includes(record.refusal.cause);
    const document = this.source.selection && this.source.uris[0] && openDocument(this.source.uris[0]);
    return (
      !!document && isRecordDocument(document) && this.assessment.files.some(({ records }) => records.some(isFragment))
    );
  }

  private watchFiles(): Disposable {
    const outside = this.source.uris.filter((uri) => uri.scheme === "file" && !workspace.getWorkspaceFolder(uri));
    const patterns = ["**/*", ...outside.map((uri) => new RelativePattern(Uri.joinPath(uri, ".."), "*"))];
    const watching = patterns
      .map((pattern) => workspace.createFileSystemWatcher(pattern))
      .flatMap((watcher) => [
        watcher,
        watcher.onDidChange((uri) => this.touch(uri)),
        watcher.onDidCreate((uri) => this.touch(uri, true)),
        watcher.onDidDelete((uri) => this.touch(uri, true)),
      ]);
    return Disposable.from(...watching);
  }

  private edited(event: TextDocumentChangeEvent): void {
    if (event.document.uri.toString() === this.source.uris[0]?.toString()) this.source.selection?.follow(event);
    this.touch(event.document.uri);
  }

  private moved(from: Uri, to: Uri): void {
    const { source, bookmark } = this;
    if (!source.uris.some((uri) => isAtOrBelow(uri, from) || isAtOrBelow(from, uri))) return;
    this.source = { ...source, uris: source.uris.map((uri) => afterMove(uri, from, to)) };
    this.bookmark = bookmark && { ...bookmark, uri: afterMove(Uri.parse(bookmark.uri), from, to).toString() };
    const copy = openDocument(to);
    if (copy) source.selection?.follow({ document: copy, contentChanges: [], reason: undefined });
    this.watchers.dispose();
    this.watchers = this.watchFiles();
    this.schedule("all");
  }

  private touch(uri: Uri, cameOrWent = false): void {
    const name = uri.toString();
    const holdsOwn = this.source.uris.some((own) => isAtOrBelow(own, uri));
    const isInside = isInFolder(this.source, uri) && (cameOrWent || mayHoldRecords(name));
    if (this.recordsOf(name) && !cameOrWent) this.schedule(name);
    else if (holdsOwn || isInside) this.schedule("all");
  }

  /** `what` is a file's URI, or `all`. */
  private schedule(what: string): void {
    const isQueued = this.stale.size > 0;
    this.stale.add(this.obstacle ? "all" : what);
    if (isQueued) return;
    this.enqueue(() => this.reassess()).catch(() => {
      this.obstacle = "failed";
      this.onChange();
    });
  }

  private async reassess(): Promise<void> {
    const { stale, source } = this;
    this.stale = new Set();
    if (source.uris.some(isDiscarded)) {
      this.obstacle = "discarded";
      return;
    }
    const inputs = await (stale.has("all")
      ? inputsFor(source)
      : Promise.all([...stale].map((uri) => inputFor(Uri.parse(uri), source.selection))));
    const fresh = await this.client.sendRequest(Assess, { inputs });
    this.obstacle = undefined;
    if (stale.has("all")) this.inputs.clear();
    this.remember(inputs);
    const byUri = new Map(fresh.files.map((file) => [file.uri, file]));
    this.assessment = stale.has("all")
      ? fresh
      : { ...fresh, files: this.assessment.files.map((file) => byUri.get(file.uri) ?? file) };
  }

  private remember(inputs: readonly RecordInput[]): void {
    for (const input of inputs) this.inputs.set(input.uri, input);
  }

  /** Changes run one at a time, so that an old answer never replaces a new one. */
  private enqueue(change: () => Promise<void>): Promise<void> {
    const done = this.queue.then(change).then(() => this.explain());
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async explain(): Promise<void> {
    const address = this.addressToShow();
    const input = address && (this.inputs.get(address.uri) ?? { uri: address.uri });
    const record = input && (await this.client.sendRequest(Explain, { input, index: address.index }));
    this.opened = record ? { ...address, record } : undefined;
    this.onChange();
  }

  private addressToShow(): RecordAddress | undefined {
    const { bookmark, assessment } = this;
    const [first] = assessment.files;
    if (!bookmark) return first && countOf(assessment) === 1 ? { uri: first.uri, index: 0 } : undefined;
    const { uri } = bookmark;
    const records = this.recordsOf(uri) ?? [];
    // An array that is half typed is refused as a whole. Its records come back with the next keystroke.
    if (isRefusedWhole(records, bookmark)) return { uri, index: 0 };
    const index = findAgain(bookmark, records);
    this.bookmark = index === undefined ? { ...bookmark, isMissing: true } : { uri, records, index };
    return index === undefined ? undefined : { uri, index };
  }

  private mark(address: RecordAddress | undefined): void {
    const records = address && this.recordsOf(address.uri);
    this.bookmark = records && { uri: address.uri, index: address.index, records };
  }

  private recordsOf(uri: string): readonly AssessedRecord[] | undefined {
    return this.assessment.files.find((file) => file.uri === uri)?.records;
  }
}
