import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { commands, Disposable, l10n, Uri, type WebviewPanel, window, workspace } from "vscode";
import { showingErrors } from "../errors";
import { type DraftAddress, Drafts } from "../run/drafts";
import { afterRenames, answerTo, EMPTY_FORM, type Form, hasQuestions, paramsOf, withAnswer } from "../run/form";
import { explainTrust, Runner } from "../run/runner";
import type { Services } from "../services";
import { type Address, printable } from "../shared";
import { showSource } from "../source";
import { addressAfter, type Move } from "../tree/moves";
import { Frame } from "../webview/frame";
import type { Action, PageState } from "./messages";

const VIEW_TYPE = "entrypointLens.entrypoint";

/** The one page, beside the editor, that shows an entrypoint's form and flow, and follows edits of its source. */
export class EntrypointPage implements Disposable {
  private readonly runner: Runner;
  private readonly drafts: Drafts;
  private readonly migrated: Promise<unknown>;
  private readonly subscriptions: Disposable;
  private frame: Frame<PageState, Action> | undefined;
  private state: PageState | undefined;

  constructor(private readonly services: Services) {
    const { client, context, tree } = services;
    this.runner = new Runner(client, context);
    this.drafts = new Drafts(context.secrets);
    this.migrated = showingErrors(() => this.drafts.migrate(context.workspaceState));
    this.subscriptions = Disposable.from(
      this.runner,
      tree.catalog.onDidUpdate(({ moves }) => this.follow(moves)),
      tree.catalog.onDidRecheck((key) => key === this.state?.address.project && this.refresh()),
      workspace.onDidGrantWorkspaceTrust(() => this.update({ isTrusted: true })),
      window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, saved?: { address: Address }) => this.restore(panel, saved?.address),
      }),
    );
  }

  async open({ project, entrypoint }: Address, { focusForm = false } = {}): Promise<void> {
    const { address } = this.state ?? {};
    if (address?.project !== project || address.entrypoint !== entrypoint) await this.load({ project, entrypoint });
    this.frame?.reveal({ focus: focusForm });
    if (focusForm) this.update({}, "focus");
  }

  /** With nothing to ask, it runs at once. Otherwise the form takes the keyboard. */
  async run({ project, entrypoint }: Address): Promise<void> {
    if (!workspace.isTrusted) return void explainTrust();
    const address = { project, entrypoint };
    const view = await this.runner.view(address);
    if (hasQuestions(view.plan)) return this.open(address, { focusForm: true });
    await this.runner.run(address, await this.drafts.read(draftAddress({ address, view })));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async load(address: Address, restored?: WebviewPanel): Promise<void> {
    const [view] = await Promise.all([this.runner.view(address), this.migrated]);
    const form = await this.drafts.read(draftAddress({ address, view }));
    this.frame ??= new Frame({
      viewType: VIEW_TYPE,
      title: "",
      extensionUri: this.services.context.extensionUri,
      bundle: "entrypoint",
      restored,
      onAction: (action) => showingErrors(() => this.act(action)),
      onClose: () => (this.frame = this.state = undefined),
    });
    this.frame.panel.iconPath = Uri.joinPath(this.services.context.extensionUri, "client/media/icon.png");
    const signals = { subject: randomUUID(), form: 0, focus: 0 };
    this.state = { address, view, form, isGone: false, isTrusted: workspace.isTrusted, signals };
    this.update({});
    // The source may have changed while the draft was read.
    await this.refresh();
  }

  private async restore(panel: WebviewPanel, address: Address | undefined): Promise<void> {
    await this.services.tree.catalog.scanned;
    // Its entrypoint may be gone, or another page may have been opened meanwhile.
    if (address && !this.frame) await this.load(address, panel).catch(() => undefined);
    if (this.frame?.panel !== panel) panel.dispose();
  }

  private async refresh(): Promise<void> {
    const address = this.state?.address;
    const view = address && (await this.runner.view(address).catch(() => undefined));
    const { state } = this;
    if (!state || address !== state.address) return;
    if (!view) return this.update({ isGone: true });
    const form = afterRenames(state.form, view.plan);
    const isRenamed = !isDeepStrictEqual(form.answers, state.form.answers);
    this.update({ view, form, isGone: false }, isRenamed ? "form" : undefined);
    if (isRenamed || !isDeepStrictEqual(form.flags, state.form.flags ?? []))
      await showingErrors(() => this.drafts.write(draftAddress(state), form));
  }

  private follow(moves: readonly Move[]): void {
    if (moves.length === 0) return;
    void showingErrors(() => this.drafts.follow(moves));
    if (!this.state) return;
    this.state = { ...this.state, address: addressAfter(this.state.address, moves) };
    void this.refresh();
  }

  private update(change: Partial<PageState>, signal?: "form" | "focus"): void {
    if (!this.state || !this.frame) return;
    const { signals } = this.state;
    this.state = {
      ...this.state,
      ...change,
      signals: signal ? { ...signals, [signal]: signals[signal] + 1 } : signals,
    };
    this.frame.panel.title = printable(this.state.view.title);
    this.frame.send(this.state);
  }

  private async act(action: Action): Promise<unknown> {
    const { state, frame } = this;
    if (!state || !frame) return undefined;
    const { address, form } = state;
    switch (action.kind) {
      case "edit":
        // Another entrypoint may have been opened while this was on its way.
        return action.subject === state.signals.subject ? this.enter(state, action.form) : undefined;
      case "reset":
        this.update({ form: EMPTY_FORM }, "form");
        return this.drafts.write(draftAddress(state), undefined);
      case "browse":
        return this.browse(state, action.name);
      case "run":
        return this.runner.run(address, form);
      case "copyCommand":
        return this.runner.copyCommand(address, form);
      case "goTo":
        return showSource(this.services.client, { ...address, step: action.step }, { elsewhere: frame.otherColumn });
      case "createManifest":
        return commands.executeCommand("entrypointLens.createManifest", address);
      case "showProblems":
        return commands.executeCommand("workbench.actions.view.problems");
    }
  }

  private async browse({ view: { plan }, signals }: PageState, name: string): Promise<void> {
    const param = paramsOf(plan).find((candidate) => candidate.name === name);
    if (!param) return;
    const picked = await window.showOpenDialog({
      title: printable(param.label),
      openLabel: l10n.t("Choose"),
      defaultUri: Uri.file(plan.folder),
      canSelectMany: param.several,
    });
    const { state } = this;
    if (!picked || state?.signals.subject !== signals.subject) return;
    const kept = param.several ? (answerTo(param, state.form) ?? param.initial ?? []) : [];
    const paths = [...new Set([...kept, ...picked.map(({ fsPath }) => fsPath)])];
    await this.enter(state, withAnswer(state.form, param, paths), "form");
  }

  private enter(state: PageState, entered: Form, signal?: "form"): Promise<void> {
    const form = afterRenames(entered, state.view.plan);
    this.update({ form }, signal);
    return this.drafts.write(draftAddress(state), form);
  }
}

function draftAddress({ address, view }: Pick<PageState, "address" | "view">): DraftAddress {
  return { ...address, entry: view.plan.entries[0]?.id };
}
