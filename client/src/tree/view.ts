import { setTimeout as delay } from "node:timers/promises";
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
import type { LanguageClient } from "vscode-languageclient/node";
import {
  type Address,
  withoutMarkup,
  Outline,
  OutlineChanged,
  type OutlineItem,
  present,
  printable,
  problemCounts,
} from "../shared";
import { Catalog, type CatalogUpdate } from "./catalog";
import { dragAndDrop } from "./drag-and-drop";
import { Expansion } from "./expansion";
import { treeItem } from "./items";
import { detailNodes, type TreeNode } from "./model";
import { outlineMoves } from "./moves";

/** An edit that changes nothing in the tree is followed by no update. */
const UPDATE_WAIT_MILLISECONDS = 2000;

export class EntrypointsView implements TreeDataProvider<TreeNode>, Disposable {
  readonly catalog: Catalog;
  private readonly changes = new EventEmitter<TreeNode[] | undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly expansion: Expansion;
  private readonly shownOutlines = new WeakMap<TreeNode, readonly OutlineItem[]>();
  private readonly view: TreeView<TreeNode>;
  private readonly subscriptions: Disposable;
  /** Until then nothing is redrawn. VS Code delays a redraw, and one that meets the first drawing can leave rows empty. */
  private wasShown = false;

  constructor(
    private readonly client: LanguageClient,
    state: Memento,
  ) {
    this.catalog = new Catalog(client);
    this.expansion = new Expansion(state);
    this.view = window.createTreeView("entrypointLens.entrypoints", {
      treeDataProvider: this,
      dragAndDropController: dragAndDrop({ client, tree: this }),
      canSelectMany: true,
      showCollapseAll: true,
    });
    this.subscriptions = Disposable.from(
      this.catalog,
      this.view,
      this.changes,
      this.view.onDidExpandElement(({ element }) => this.expansion.remember(element, true)),
      this.view.onDidCollapseElement(({ element }) => this.expansion.remember(element, false)),
      this.catalog.onDidUpdate((update) => this.update(update)),
      client.onNotification(OutlineChanged, (address) => this.redraw(present([this.catalog.model.find(address)]))),
    );
    void this.catalog.scanned.then(() => commands.executeCommand("setContext", "entrypointLens.scanned", true));
  }

  getTreeItem(node: TreeNode): TreeItem {
    return treeItem(node, this.expansion.isOpen(node), this.catalog.nameOf);
  }

  async getChildren(node: TreeNode | undefined): Promise<TreeNode[]> {
    const { model } = this.catalog;
    this.wasShown = true;
    if (!node) return [...(model.soleProject?.children ?? model.projects)];
    return node.hasOutline ? this.detailsOf(node) : [...node.children];
  }

  getParent({ parent }: TreeNode): TreeNode | undefined {
    return parent === this.catalog.model.soleProject ? undefined : parent;
  }

  /** For a workspace in which nothing calls for a server. */
  showNoProjects(): void {
    this.catalog.apply({ changed: [], removed: [], complete: true });
  }

  async reveal(node: TreeNode): Promise<void> {
    await this.view.reveal(node, { focus: true });
  }

  /** Call before an edit. Selects the entrypoint once the tree shows the edit, and leaves the keyboard where it is. */
  async revealAfterUpdate(address: Address): Promise<void> {
    let listener: Disposable | undefined;
    const updated = new Promise<boolean>((resolve) => {
      listener = this.catalog.onDidUpdate(({ projects }) => projects.includes(address.project) && resolve(true));
    });
    const isUpdated = await Promise.race([updated, delay(UPDATE_WAIT_MILLISECONDS, false)]);
    listener?.dispose();
    const node = this.catalog.model.find(address);
    if (isUpdated && node && this.view.visible) await this.view.reveal(node);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async detailsOf(node: TreeNode): Promise<TreeNode[]> {
    // The project or the server may go while this is on its way. The change that follows redraws the row.
    const outline = await this.client.sendRequest(Outline, node.address).catch(() => []);
    this.expansion.follow(outlineMoves(node.address, this.shownOutlines.get(node) ?? [], outline));
    this.shownOutlines.set(node, outline);
    const details = detailNodes(node, outline);
    this.expansion.adoptOldChoices(details);
    return details;
  }

  private update({ moves, dirty }: CatalogUpdate): void {
    this.expansion.follow(moves);
    this.redraw(dirty);
    this.summarize();
  }

  private redraw(nodes: TreeNode[] | undefined): void {
    if (this.wasShown && nodes?.length !== 0) this.changes.fire(nodes);
  }

  private summarize(): void {
    const { projects, model } = this.catalog;
    const errors = projects.reduce((sum, project) => sum + project.errors, 0);
    const warnings = projects.reduce((sum, project) => sum + project.warnings, 0);
    // VS Code leaves the old badge up when given none, and hides one of zero.
    this.view.badge = { value: errors + warnings, tooltip: problemCounts({ errors, warnings }, l10n.t) };
    // With its row left out, the one project's own name and problems go at the top.
    const sole = model.soleProject?.project;
    this.view.title = sole ? printable(sole.name) : "Entrypoint Lens";
    this.view.message = withoutMarkup(sole?.messages[0] ?? "");
    void commands.executeCommand("setContext", "entrypointLens.hasProjects", projects.length > 0);
  }
}
