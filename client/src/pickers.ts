// A command gets its subject from the tree or a code lens, and otherwise asks for it.

import { l10n, type QuickPickItem, QuickPickItemKind, window } from "vscode";
import type { Services } from "./services";
import { type Address, type CatalogProject, type GroupChoice, withoutMarkup, present, problemCounts } from "./shared";
import { TreeNode } from "./tree/model";

export type Subject = TreeNode | Address | undefined;

export function nodeOf({ tree }: Services, subject: Subject): TreeNode | undefined {
  return subject instanceof TreeNode ? subject : subject && tree.model.find(subject);
}

export async function pickEntrypoint(
  services: Services,
  subject: Subject,
  title: string,
): Promise<TreeNode | undefined> {
  await services.tree.scanned;
  const items = (): (QuickPickItem & { node: TreeNode })[] =>
    services.tree.model.entrypoints().flatMap((node) => {
      if (node.content.kind !== "entrypoint") return [];
      const { entrypoint, group } = node.content;
      const notes = [entrypoint.id, entrypoint.isDefault && l10n.t("default"), problemCounts(entrypoint, l10n.t)];
      const where = present([node.project?.name, group.id && group.title]).join(" › ");
      return [
        {
          label: withoutMarkup(entrypoint.title),
          description: withoutMarkup(notes.filter(Boolean).join(" · ")),
          detail: withoutMarkup(where),
          node,
        },
      ];
    });
  return nodeOf(services, subject) ?? (await pick(items(), title));
}

export async function pickProject(
  services: Services,
  subject: Subject,
  title: string,
  fits: (project: CatalogProject) => boolean,
): Promise<CatalogProject | undefined> {
  await services.tree.scanned;
  const items = services.tree.model.projects.flatMap((node) =>
    node.project && fits(node.project)
      ? [{ label: withoutMarkup(node.project.name), description: withoutMarkup(node.project.path), node }]
      : [],
  );
  return (nodeOf(services, subject) ?? (items.length === 1 ? items[0]?.node : await pick(items, title)))?.project;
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
    ignoreFocusOut: true,
  });
  return typed === undefined ? undefined : { title: typed };
}

async function pick(
  items: readonly (QuickPickItem & { node: TreeNode })[],
  title: string,
): Promise<TreeNode | undefined> {
  if (items.length > 0)
    return (await window.showQuickPick(items, { title, matchOnDescription: true, matchOnDetail: true }))?.node;
  void window.showInformationMessage(l10n.t("No SteamHarness workflow project was found in this workspace."));
  return undefined;
}
