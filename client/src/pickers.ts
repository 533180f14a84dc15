// A command gets its subject from the tree or a code lens, and otherwise asks for it.

import { l10n, type QuickPickItem, QuickPickItemKind, window } from "vscode";
import { realPathOf } from "./real-path";
import type { Services } from "./services";
import {
  type Address,
  type CatalogProject,
  fileOfProject,
  type GroupChoice,
  isBlank,
  withoutMarkup,
  present,
  problemCounts,
} from "./shared";
import { TreeNode } from "./tree/model";

export type Subject = TreeNode | Address | undefined;

type NodeItem = QuickPickItem & { readonly node: TreeNode };

export function nodeOf({ tree }: Services, subject: Subject): TreeNode | undefined {
  return subject instanceof TreeNode ? subject : subject && tree.catalog.model.find(subject);
}

/** With `orChats`, the bots and conversations are offered too. */
export async function pickEntrypoint(
  services: Services,
  subject: Subject,
  title: string,
  { orChats = false } = {},
): Promise<TreeNode | undefined> {
  const { catalog } = services.tree;
  await catalog.scanned;
  const items = (): NodeItem[] => [
    ...catalog.model.entrypoints().flatMap((node) => {
      if (node.content.kind !== "entrypoint") return [];
      const { entrypoint, group } = node.content;
      const notes = [entrypoint.id, entrypoint.isDefault && l10n.t("default"), problemCounts(entrypoint, l10n.t)];
      const where = present([node.project && catalog.nameOf(node.project), group.id && group.title]).join(" › ");
      return {
        label: withoutMarkup(entrypoint.title),
        description: withoutMarkup(notes.filter(Boolean).join(" · ")),
        detail: withoutMarkup(where),
        node,
      };
    }),
    ...projectItems(services, ({ kind }) => orChats && kind !== "workflow"),
  ];
  return nodeOf(services, subject) ?? (await pick(items(), title));
}

export async function pickProject(
  services: Services,
  subject: Subject,
  title: string,
  fits: (project: CatalogProject) => boolean = () => true,
): Promise<CatalogProject | undefined> {
  await services.tree.catalog.scanned;
  const items = projectItems(services, fits);
  return (nodeOf(services, subject) ?? (items.length === 1 ? items[0]?.node : await pick(items, title)))?.project;
}

/** Those of the active editor's file come first. */
function projectItems({ tree: { catalog } }: Services, fits: (project: CatalogProject) => boolean): NodeItem[] {
  const activeFile = window.activeTextEditor && realPathOf(window.activeTextEditor.document.uri.fsPath);
  const isActive = ({ address }: TreeNode): number => Number(fileOfProject(address.project) === activeFile);
  return catalog.model.projects
    .toSorted((a, b) => isActive(b) - isActive(a))
    .flatMap((node) =>
      node.project && fits(node.project)
        ? { label: withoutMarkup(catalog.nameOf(node.project)), description: withoutMarkup(node.project.path), node }
        : [],
    );
}

/** Undefined if the user backs out. */
export async function pickGroup({ groups }: CatalogProject, title: string): Promise<GroupChoice | undefined> {
  const items: (QuickPickItem & { choice?: GroupChoice })[] = [
    ...groups.flatMap(({ id, title: label }) =>
      id === undefined ? [] : [{ label: withoutMarkup(label), description: withoutMarkup(id), choice: { id } }],
    ),
    { label: "", kind: QuickPickItemKind.Separator },
    { label: `$(inbox) ${l10n.t("No group")}`, choice: null },
    { label: `$(add) ${l10n.t("New group…")}` },
  ];
  const picked = await window.showQuickPick(items, {
    title,
    placeHolder: l10n.t("Choose a group"),
    ignoreFocusOut: true,
    matchOnDescription: true,
  });
  if (!picked || picked.choice !== undefined) return picked?.choice;
  const typed = await window.showInputBox({
    title,
    prompt: l10n.t("The title of the new group"),
    validateInput: (text) => (isBlank(text) ? l10n.t("A group needs a title.") : undefined),
    ignoreFocusOut: true,
  });
  return typed === undefined ? undefined : { title: typed };
}

async function pick(items: readonly NodeItem[], title: string): Promise<TreeNode | undefined> {
  if (items.length === 0)
    return void window.showInformationMessage(l10n.t("No SteamHarness workflow project was found in this workspace."));
  const picker = window.createQuickPick<NodeItem>();
  Object.assign(picker, { title, items, matchOnDescription: true, matchOnDetail: true });
  // VS Code looks for all that is typed in one text of an item. Here each word may be in another.
  picker.onDidChangeValue((typed) => {
    const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
    picker.items = items.map((item) => {
      const text = [item.label, item.description, item.detail].join(" ").toLowerCase();
      return { ...item, alwaysShow: words.every((word) => text.includes(word)) };
    });
  });
  picker.show();
  return new Promise<TreeNode | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0].node));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
