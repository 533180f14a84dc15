import type { Memento } from "vscode";
import { currentProjectKey } from "../real-path";
import { groupBy } from "../shared";
import type { TreeNode } from "./model";
import type { Move, Row } from "./moves";

const KEY = "expansion.v2";
const OLD_KEY = "expansion.v1";

/** A row's name holds the names of the rows that it belongs to, each with this after it. No file or id has it. */
const END = "\0";

/** What the user opened and closed, across edits and restarts. */
export class Expansion {
  private choices: Map<string, boolean>;
  private saving: Promise<void> | undefined;

  constructor(private readonly state: Memento) {
    const old = Object.entries(state.get<Record<string, boolean>>(OLD_KEY, {}));
    this.choices = new Map([
      ...old.map(([id, isOpen]) => [nameOfOldId(id), isOpen] as const),
      ...Object.entries(state.get<Record<string, boolean>>(KEY, {})),
    ]);
    if (old.length > 0) void this.save().then(() => state.update(OLD_KEY, undefined));
  }

  isOpen(node: TreeNode): boolean {
    const { content } = node;
    const chosen = this.choices.get(nameOf(rowOf(node)));
    if (chosen !== undefined || content.kind !== "group")
      return chosen ?? (content.kind === "project" && !node.hasOutline);
    // It stays as it was first shown, also when the default moves.
    const holdsDefault = content.group.entrypoints.some(({ isDefault }) => isDefault);
    void this.remember(node, holdsDefault);
    return holdsDefault;
  }

  remember(node: TreeNode, isOpen: boolean): Promise<void> {
    this.choices.set(nameOf(rowOf(node)), isOpen);
    return this.save();
  }

  /** What was chosen for a row, and for all inside it, goes where the row went. */
  follow(moves: readonly Move[]): void {
    if (moves.length === 0) return;
    const byOrigin = groupBy(moves, ({ from }) => from && nameOf(from));
    const targets = new Set(moves.map(({ to }) => nameOf(to)));
    const before = this.choices;
    this.choices = new Map();
    for (const [name, isOpen] of before) {
      const owners = ownersOf(name);
      const origin = owners.findLast((owner) => byOrigin.has(owner));
      if (origin === undefined && !owners.some((owner) => targets.has(owner))) this.choices.set(name, isOpen);
      if (origin === undefined) continue;
      for (const { to } of byOrigin.get(origin) ?? []) this.choices.set(nameOf(to) + name.slice(origin.length), isOpen);
    }
    for (const { to } of byOrigin.get(undefined) ?? []) this.choices.set(nameOf(to), true);
    void this.save();
  }

  /** Version 1 knew the items of an outline by their indexes, which can be given names only once the outline is here. */
  adoptOldChoices(details: readonly TreeNode[]): void {
    for (const node of details) {
      const oldName = nameOf({ ...rowOf(node), keys: node.address.path?.map(String) });
      const chosen = this.choices.get(oldName);
      if (chosen !== undefined) void this.remember(node, chosen);
      this.choices.delete(oldName);
      this.adoptOldChoices(node.children);
    }
  }

  /** The changes of one turn are written together. */
  private save(): Promise<void> {
    return (this.saving ??= Promise.resolve().then(() => {
      this.saving = undefined;
      return this.state.update(KEY, Object.fromEntries(this.choices));
    }));
  }
}

function rowOf({ address, content }: TreeNode): Row {
  return content.kind === "detail" ? { ...address, keys: content.keys } : address;
}

function nameOf({ project, group, entrypoint, keys = [] }: Row): string {
  const own = entrypoint ?? group;
  return [project, ...(own === undefined ? [] : [own]), ...keys].map((part) => part + END).join("");
}

/** The names of a row and of those that it belongs to, the outermost first. */
function ownersOf(name: string): string[] {
  return [...name.matchAll(new RegExp(END, "g"))].map(({ index }) => name.slice(0, index + 1));
}

/** Version 1's ids were `[project, group, entrypoint, indexes]`, as JSON. */
function nameOfOldId(id: string): string {
  const parts: unknown = JSON.parse(id);
  const list: unknown[] = Array.isArray(parts) ? parts : [];
  const [project, group, entrypoint, path] = list;
  const text = (part: unknown): string | undefined => (typeof part === "string" ? part : undefined);
  const keys = Array.isArray(path) ? path.map(String) : [];
  return nameOf({
    project: currentProjectKey(String(project)),
    group: text(group),
    entrypoint: text(entrypoint),
    keys,
  });
}
