import { l10n, MarkdownString, ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState } from "vscode";
import {
  type CatalogProject,
  markdownText,
  type Marked,
  type OutlineKind,
  present,
  printable,
  problemCounts,
} from "../shared";
import type { Content, TreeNode } from "./model";

const DETAIL_ICONS: Readonly<Record<OutlineKind, string>> = {
  project: "symbol-method",
  params: "settings",
  field: "symbol-field",
  action: "layout-panel",
  steps: "list-ordered",
  node: "circle-outline",
  branch: "git-branch",
  arm: "arrow-small-right",
  loop: "sync",
  tools: "tools",
  tool: "wrench",
  registry: "debug-alt",
};

const STAR = "star-full";

interface Look {
  readonly label: string;
  readonly notes: readonly (string | undefined)[];
  /** Comes last, where a narrow view cuts it off first. */
  readonly aside?: string;
  readonly icon: string;
  /** For the `when` clauses of the menus. */
  readonly context: string;
  readonly marked?: Marked;
  readonly paragraphs?: readonly (string | undefined)[];
}

export function treeItem(node: TreeNode, isOpen: boolean, nameOf: (project: CatalogProject) => string): TreeItem {
  const { content, children, address, id } = node;
  const { label, notes, aside, icon, context, marked, paragraphs = [] } = lookOf(content, nameOf);
  const opens = children.length > 0 || node.hasOutline;
  const openState = isOpen ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
  const item = new TreeItem(printable(label), opens ? openState : TreeItemCollapsibleState.None);
  const description = printable([...notes, marked && problemCounts(marked, l10n.t), aside].filter(Boolean).join(" · "));
  item.id = id;
  item.description = description;
  item.iconPath = iconOf(icon, marked);
  item.contextValue = context;
  item.tooltip = new MarkdownString(
    [`**${markdownText(label.trim())}**`, ...present([description, ...paragraphs]).map(markdownText)].join("\n\n"),
  );
  item.accessibilityInformation = { label: `${printable(label)}, ${description}` };
  // A click on a project or a group opens or closes it, as on a folder.
  if (children.length === 0 || content.kind === "detail")
    item.command = { title: label, command: "entrypointLens.goToSource", arguments: [address] };
  return item;
}

function lookOf(content: Content, nameOf: (project: CatalogProject) => string): Look {
  switch (content.kind) {
    case "project": {
      const { project } = content;
      const { icon, note } = {
        workflow: { icon: "package", note: undefined },
        conversation: { icon: "comment-discussion", note: l10n.t("conversation") },
        bot: { icon: "hubot", note: l10n.t("bot") },
      }[project.kind];
      return {
        label: nameOf(project),
        notes: [note],
        aside: project.path,
        icon,
        context: `project.${project.kind}`,
        marked: project,
        paragraphs: project.messages,
      };
    }
    case "group": {
      const { group } = content;
      const order = group.order === undefined ? undefined : l10n.t("order {0}", group.order);
      const context = group.id === undefined ? "ungrouped" : "group";
      return {
        label: group.title,
        notes: [group.id],
        icon: group.id === undefined ? "inbox" : "layers",
        context,
        marked: group,
        paragraphs: [order],
      };
    }
    case "entrypoint": {
      const { entrypoint } = content;
      const { title, id, isDefault, description, messages } = entrypoint;
      return {
        label: title,
        notes: [id, isDefault ? l10n.t("default") : undefined],
        icon: isDefault ? STAR : "symbol-event",
        context: id === undefined ? "unnamed" : isDefault ? "entrypoint.default" : "entrypoint",
        marked: entrypoint,
        paragraphs: [description, ...messages],
      };
    }
    case "detail": {
      const { label, detail, kind } = content.item;
      return { label, notes: [detail], icon: DETAIL_ICONS[kind], context: "detail" };
    }
  }
}

/** A problem replaces a row's icon, but only colours the default's star. */
function iconOf(icon: string, marked: Marked | undefined): ThemeIcon {
  const problem = marked?.errors ? "error" : marked?.warnings ? "warning" : undefined;
  if (!problem) return new ThemeIcon(icon);
  return new ThemeIcon(icon === STAR ? icon : problem, new ThemeColor(`list.${problem}Foreground`));
}
