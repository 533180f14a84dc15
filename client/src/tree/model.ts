import {
  type Address,
  byName,
  type CatalogChange,
  type CatalogEntrypoint,
  type CatalogGroup,
  type CatalogProject,
  type OutlineItem,
} from "../shared";
import { keyedItems } from "./moves";

export type Content =
  | { readonly kind: "project"; readonly project: CatalogProject }
  | { readonly kind: "group"; readonly group: CatalogGroup }
  | { readonly kind: "entrypoint"; readonly entrypoint: CatalogEntrypoint; readonly group: CatalogGroup }
  | { readonly kind: "detail"; readonly item: OutlineItem; readonly keys: readonly string[] };

/** VS Code knows a row by its object, so a node lives as long as its id, and only its content is replaced. */
export class TreeNode {
  readonly id: string;
  children: readonly TreeNode[] = [];

  constructor(
    readonly address: Address,
    readonly parent: TreeNode | undefined,
    public content: Content,
  ) {
    this.id = idOf(address, content);
  }

  /** Whether it opens into an outline, which the server is asked for: an entrypoint, a bot or a conversation. */
  get hasOutline(): boolean {
    const { content } = this;
    if (content.kind === "entrypoint") return content.entrypoint.readable;
    return content.kind === "project" && content.project.kind !== "workflow";
  }

  get project(): CatalogProject | undefined {
    return this.content.kind === "project" ? this.content.project : this.parent?.project;
  }
}

export class CatalogModel {
  private readonly nodes = new Map<string, TreeNode>();
  private sorted: readonly TreeNode[] = [];

  get projects(): readonly TreeNode[] {
    return this.sorted;
  }

  /** The one project whose level is left out, if there is just one and it has something to show. */
  get soleProject(): TreeNode | undefined {
    const [first, second] = this.sorted;
    return !second && first?.children.length ? first : undefined;
  }

  entrypoints(): TreeNode[] {
    return this.sorted.flatMap(entrypointsUnder);
  }

  find({ project, entrypoint }: Address): TreeNode | undefined {
    const node = this.nodes.get(project);
    return node && entrypoint !== undefined
      ? entrypointsUnder(node).find(({ address }) => address.entrypoint === entrypoint)
      : node;
  }

  /** Returns the outermost rows that look different now; undefined if the top level does. */
  apply({ changed, removed }: Pick<CatalogChange, "changed" | "removed">): TreeNode[] | undefined {
    const [before, soleBefore] = [this.sorted, this.soleProject];
    for (const key of removed) this.nodes.delete(key);
    const dirty = changed.flatMap((project) => {
      const content: Content = { kind: "project", project };
      const node = this.nodes.get(project.key) ?? new TreeNode({ project: project.key }, undefined, content);
      this.nodes.set(project.key, node);
      return update(node, content);
    });
    this.sorted = [...this.nodes.values()].toSorted((a, b) =>
      a.project && b.project ? byName(a.project, b.project) : 0,
    );
    const sole = this.soleProject;
    return sameNodes(before, this.sorted) && sole === soleBefore && !(sole && dirty.includes(sole)) ? dirty : undefined;
  }
}

export function detailNodes(parent: TreeNode, items: readonly OutlineItem[]): TreeNode[] {
  const { address, content } = parent;
  const above = content.kind === "detail" ? content.keys : [];
  return keyedItems(items, above).map(({ item, keys }, index) => {
    const path = [...(address.path ?? []), index];
    const node = new TreeNode({ ...address, path }, parent, { kind: "detail", item, keys });
    node.children = detailNodes(node, item.children);
    return node;
  });
}

function update(node: TreeNode, content: Content): TreeNode[] {
  const looksSame = appearance(node.content) === appearance(content);
  const before = node.children;
  const known = new Map(before.map((child) => [child.id, child]));
  const dirty: TreeNode[] = [];
  node.content = content;
  node.children = childRows(node.address, content).map(([address, inner]) => {
    const child = known.get(idOf(address, inner)) ?? new TreeNode(address, node, inner);
    dirty.push(...update(child, inner));
    return child;
  });
  return looksSame && sameNodes(before, node.children) ? dirty : [node];
}

function childRows({ project }: Address, content: Content): [Address, Content][] {
  const members = (group: CatalogGroup, shown: boolean): [Address, Content][] =>
    group.entrypoints.map((entrypoint) => [
      { project, group: shown ? group.key : undefined, entrypoint: entrypoint.key },
      { kind: "entrypoint", entrypoint, group },
    ]);
  if (content.kind !== "project") return content.kind === "group" ? members(content.group, true) : [];
  const { grouped, groups } = content.project;
  return grouped
    ? groups.map((group) => [
        { project, group: group.key },
        { kind: "group", group },
      ])
    : groups.flatMap((group) => members(group, false));
}

function appearance(content: Content): string {
  const own = content.kind === "entrypoint" ? content.entrypoint : content;
  return JSON.stringify(own, (key, value: unknown) => (key === "groups" || key === "entrypoints" ? undefined : value));
}

function entrypointsUnder(node: TreeNode): TreeNode[] {
  return node.content.kind === "entrypoint" ? [node] : node.children.flatMap(entrypointsUnder);
}

function sameNodes(a: readonly TreeNode[], b: readonly TreeNode[]): boolean {
  return a.length === b.length && a.every((node, index) => node === b[index]);
}

function idOf({ project, group, entrypoint }: Address, content: Content): string {
  return JSON.stringify([project, group, entrypoint, content.kind === "detail" ? content.keys : undefined]);
}
