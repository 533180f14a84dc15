import { Disposable, EventEmitter } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { type CatalogChange, CatalogChanged, type CatalogProject, present, ProjectChanged } from "../shared";
import { CatalogModel, type TreeNode } from "./model";
import { type Move, pairProjects, pairSaved, projectMoves } from "./moves";
import { distinctNames } from "./names";

export interface CatalogUpdate {
  /** The keys of the projects that look different. */
  readonly projects: readonly string[];
  readonly moves: readonly Move[];
  /** The outermost rows to draw again; undefined for all. */
  readonly dirty: TreeNode[] | undefined;
}

/** The client's copy of what the server found, which the tree, the pickers and the page all follow. */
export class Catalog implements Disposable {
  readonly model = new CatalogModel();
  /** Settles once the first scan is over. */
  readonly scanned: Promise<void>;
  private readonly updates = new EventEmitter<CatalogUpdate>();
  readonly onDidUpdate = this.updates.event;
  private readonly rechecks = new EventEmitter<string>();
  /** The page or the structure of the project with this key should be asked for again. */
  readonly onDidRecheck = this.rechecks.event;
  private readonly subscriptions: Disposable;
  private names = new Map<string, string>();
  /** The projects that went last. One may come back in another file, a change later. */
  private gone: readonly CatalogProject[] = [];
  /** What a server that has stopped reported. It stays in view until the next one has had its say. */
  private unconfirmed = new Set<string>();
  private finishScan = (): void => undefined;

  constructor(client: LanguageClient) {
    this.scanned = new Promise((resolve) => (this.finishScan = resolve));
    this.subscriptions = Disposable.from(
      this.updates,
      this.rechecks,
      client.onNotification(CatalogChanged, (change) => this.apply(change)),
      client.onNotification(ProjectChanged, ({ project }) => this.rechecks.fire(project)),
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Starting) this.unconfirmed = new Set(this.projects.map(({ key }) => key));
      }),
    );
  }

  get projects(): CatalogProject[] {
    return present(this.model.projects.map(({ project }) => project));
  }

  readonly nameOf = ({ key, name }: CatalogProject): string => this.names.get(key) ?? name;

  apply({ changed, removed, complete }: CatalogChange): void {
    // A new server knows nothing of the outlines and pages that are open, so they all ask again.
    const restarted = this.unconfirmed.size > 0;
    for (const { key } of changed) this.unconfirmed.delete(key);
    const leaving = complete ? [...removed, ...this.unconfirmed] : removed;
    const moves = this.movesIn(changed, leaving);
    const dirty = this.model.apply({ changed, removed: leaving });
    this.names = distinctNames(this.projects);
    const projects = [...changed.map(({ key }) => key), ...leaving];
    this.updates.fire({ projects, moves, dirty: restarted ? undefined : dirty });
    if (restarted) for (const key of projects) this.rechecks.fire(key);
    if (!complete) return;
    this.unconfirmed.clear();
    this.finishScan();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private movesIn(changed: readonly CatalogProject[], removed: readonly string[]): Move[] {
    const known = (project: string): CatalogProject | undefined => this.model.find({ project })?.project;
    if (removed.length > 0) this.gone = present(removed.map(known));
    const added = changed.filter(({ key }) => !known(key));
    const saved = added.length > 0 ? pairSaved([...new Set([...this.gone, ...this.projects])], added) : [];
    const returned = saved.length > 0 ? saved : pairProjects(this.gone, added);
    const found = new Set(returned.map(([before]) => before));
    this.gone = this.gone.filter((project) => !found.has(project));
    return [
      ...returned.flatMap(([before, after]) => projectMoves(before, after)),
      ...changed.flatMap((after) => {
        const before = known(after.key);
        return before ? projectMoves(before, after) : [];
      }),
    ];
  }
}
