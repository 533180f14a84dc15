import { type Disposable, env, l10n, type Range, type TextEditor, Uri, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type Assessment, printable, type RecordRefusal } from "../shared";
import { showRange } from "../source";
import { Page } from "../webview/page";
import { asJson, asMarkdown } from "./export";
import { LiveAssessment } from "./live-assessment";
import { withProgress } from "./progress";
import type { RecordSource } from "./record-source";
import type { Action, PanelState, RecordAddress } from "./state";
import { LEFT_ROW } from "./view/batch";
import { PanelView } from "./view/page";

const ROWS_PER_PAGE = 200;

/** The one panel, beside the editor, that every assessment reuses. */
export class AssessmentPanel implements Disposable {
  private page: Page<Action> | undefined;
  private live: LiveAssessment | undefined;
  private rowsPerRoute = ROWS_PER_PAGE;
  /** Counts the records that the user opened. A record that moves in its file stays the same view. */
  private visits = 0;
  private left: RecordAddress | undefined;
  private lastSelected: Range | undefined;

  constructor(
    private readonly client: LanguageClient,
    private readonly extensionUri: Uri,
  ) {}

  /** Undefined if the user cancels, which leaves the panel as it was. */
  async show(source: RecordSource, opened?: RecordAddress): Promise<Assessment | undefined> {
    const live = new LiveAssessment(this.client, source, () => this.draw());
    const finished = await withProgress(this.client, (token, cancellation) =>
      live.start(opened, token, cancellation),
    ).catch((error: unknown) => {
      live.dispose();
      throw error;
    });
    if (!finished) {
      live.dispose();
      return undefined;
    }
    this.live?.dispose();
    this.live = live;
    this.left = undefined;
    this.visits++;
    this.rowsPerRoute = ROWS_PER_PAGE;
    (this.page ??= this.createPage()).reveal();
    this.draw();
    return live.assessment;
  }

  /** What the panel shows, if it has the focus. */
  get focused(): { readonly source: RecordSource; readonly opened: RecordAddress | undefined } | undefined {
    const { live, page } = this;
    return live && page?.panel.active && live.obstacle !== "discarded" ? live : undefined;
  }

  /** Whether the editor's selection is one that a click in the panel made. */
  selected({ selection }: TextEditor): boolean {
    return this.lastSelected?.isEqual(selection) ?? false;
  }

  dispose(): void {
    this.page?.dispose();
  }

  private createPage(): Page<Action> {
    return new Page({
      viewType: "entrypointLens.assessment",
      title: l10n.t("Approval Route"),
      extensionUri: this.extensionUri,
      bundle: "panel",
      onAction: (action) => this.act(action),
      onClose: () => {
        this.live?.dispose();
        this.live = undefined;
        this.page = undefined;
      },
    });
  }

  private get state(): PanelState | undefined {
    const { live, left, rowsPerRoute } = this;
    return (
      live && {
        assessment: live.assessment,
        opened: live.opened,
        left,
        isRecordMissing: live.isRecordMissing,
        isSelection: live.source.selection !== undefined,
        obstacle: live.obstacle,
        rowsPerRoute,
        nameOf: displayName,
      }
    );
  }

  private draw(): void {
    const { state, page } = this;
    if (!state) return;
    const body = PanelView({ state });
    page?.draw(state.opened ? { body, view: `record ${this.visits}` } : { body, view: "table", focus: LEFT_ROW });
  }

  private async act(action: Action): Promise<void> {
    const { state, live } = this;
    if (!state || !live) return;
    const record = state.opened?.record;
    switch (action.kind) {
      case "more":
        this.rowsPerRoute *= 5;
        return this.draw();
      case "wholeFile":
        await this.show({ uris: live.source.uris });
        return;
      case "open":
        this.visits++;
        return live.open({ uri: action.uri, index: action.index });
      case "back":
        this.left = state.opened;
        return live.open(undefined);
      case "selectField":
        return this.select(state, record && "ranges" in record ? record.ranges[action.field] : undefined);
      case "selectRefusal":
        return this.select(state, record && "refusals" in record ? record.refusals[action.index]?.range : undefined);
      case "copyJson":
      case "copyMarkdown":
        await env.clipboard.writeText(action.kind === "copyJson" ? asJson(state) : asMarkdown(state));
        window.setStatusBarMessage(l10n.t("Copied."), 3000);
    }
  }

  private async select({ opened }: PanelState, range: RecordRefusal["range"] | undefined): Promise<void> {
    if (!opened || !range || !this.page) return;
    this.lastSelected = this.client.protocol2CodeConverter.asRange(range);
    const elsewhere = this.page.otherColumn;
    await showRange(Uri.parse(opened.uri), this.lastSelected, { preserveFocus: false, elsewhere });
  }
}

function displayName(uri: string): string {
  const { path } = Uri.parse(uri);
  return printable(path.startsWith("/") ? workspace.asRelativePath(Uri.file(path)) : path);
}
