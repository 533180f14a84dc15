import {
  commands,
  Disposable,
  EventEmitter,
  l10n,
  type Memento,
  type TreeDataProvider,
  type TreeItem,
  type TreeView,
  window,
} from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import {
  type CatalogChange,
  CatalogChanged,
  withoutMarkup,
  Outline,
  OutlineChanged,
  present,
  printable,
  problemCounts,
} from "../shared";
import { dragAndDrop } from "./drag-and-drop";
import { Expansion } from "./expansion";
import { treeItem } from "./items";
import { CatalogModel, detailNodes, type TreeNode } from "./model";

export class EntrypointsView implements TreeDataProvider<TreeNode>, Disposable {
  readonly model = new CatalogModel();
  /** Settles once the first scan is over. */
  readonly scanned: Promise<void>;
  private readonly changes = new EventEmitter<TreeNode[] | undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly expansion: Expansion;
  private readonly view: TreeView<TreeNode>;
  private readonly subscriptions: Disposable;
  /** What a server that has stopped reported. It stays in view until the next one has had its say. */
  private unconfirmed = new Set<string>();
  private finishScan = (): void => undefined;

  constructor(
    private readonly client: LanguageClient,
    state: Memento,
  ) {
    this.scanned = new Promise((resolve) => (this.finishScan = resolve));
    this.expansion = new Expansion(state);
    this.view = window.createTreeView("entrypointLens.entrypoints", {
      treeDataProvider: this,
      dragAndDropController: dragAndDrop(client),
      canSelectMany: true,
      showCollapseAll: true,
    });
    this.subscriptions = Disposable.from(
      this.view,
      this.changes,
      this.view.onDidExpandElement(({ element }) => this.expansion.remember(element, true)),
      this.view.onDidCollapseElement(({ element }) => this.expansion.remember(element, false)),
      client.onNotification(CatalogChanged, (change) => this.apply(change)),
      client.onNotification(OutlineChanged, (address) => this.redraw(present([this.model.find(address)]))),
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Starting)
          this.unconfirmed = new Set(this.model.projects.map(({ address }) => address.project));
      }),
    );
  }

  getTreeItem(node: TreeNode): TreeItem {
    return treeItem(node, this.expansion.isOpen(node));
  }

  async getChildren(node: TreeNode | undefined): Promise<TreeNode[]> {
    if (!node) return [...(this.model.soleProject?.children ?? this.model.projects)];
    if (node.content.kind !== "entrypoint") return [...node.children];
    // The project or the server may go while this is on its way. The change that follows redraws the row.
    return detailNodes(node, await this.client.sendRequest(Outline, node.address).catch(() => []));
  }

  getParent({ parent }: TreeNode): TreeNode | undefined {
    return parent === this.model.soleProject ? undefined : parent;
  }

  async reveal(node: TreeNode): Promise<void> {
    await this.view.reveal(node, { focus: true });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private apply({ changed, removed, complete }: CatalogChange): void {
    // A new server knows nothing of the outlines that are open, so all rows ask again.
    const restarted = this.unconfirmed.size > 0;
    for (const { key } of changed) this.unconfirmed.delete(key);
    const dirty = this.model.apply({ changed, removed: complete ? [...removed, ...this.unconfirmed] : removed });
    this.redraw(restarted ? undefined : dirty);
    this.summarize();
    if (!complete) return;
    this.unconfirmed.clear();
    this.finishScan();
    void commands.executeCommand("setContext", "entrypointLens.scanned", true);
  }

  private redraw(nodes: TreeNode[] | undefined): void {
    if (nodes?.length !== 0) this.changes.fire(nodes);
  }

  private summarize(): void {
    const projects = present(this.model.projects.map(({ project }) => project));
    const errors = projects.reduce((sum, project) => sum + project.errors, 0);
    const warnings = projects.reduce((sum, project) => sum + project.warnings, 0);
    // VS Code leaves the old badge up when given none, and hides one of zero.
    this.view.badge = { value: errors + warnings, tooltip: problemCounts({ errors, warnings }, l10n.t) };
    // With its row left out, the one project's own name and problems go at the top.
    const sole = this.model.soleProject?.project;
    this.view.description = printable(sole?.name ?? "");
    this.view.message = withoutMarkup(sole?.messages[0] ?? "");
    void commands.executeCommand("setContext", "entrypointLens.hasProjects", projects.length > 0);
  }
}
