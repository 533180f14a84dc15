import { l10n } from "vscode";
import { nodeOf, pickEntrypoint, type Subject } from "../pickers";
import type { Services } from "../services";
import type { Address } from "../shared";
import { showSource } from "../source";
import { TreeNode } from "../tree/model";

export async function goToEntrypoint(services: Services): Promise<void> {
  const node = await pickEntrypoint(services, undefined, l10n.t("Go to Entrypoint"), { orChats: true });
  if (node) await showSource(services.client, node.address);
}

/** The focus stays in the tree, so that the arrow keys go on working there. */
export async function goToSource({ client }: Services, subject: TreeNode | Address): Promise<void> {
  await showSource(client, subject instanceof TreeNode ? subject.address : subject, { preserveFocus: true });
}

export async function revealInTree(services: Services, subject: Subject): Promise<void> {
  const node = nodeOf(services, subject);
  if (node) await services.tree.reveal(node);
}
