import { type DataTransfer, DataTransferItem, l10n, type TreeDragAndDropController, window } from "vscode";
import { choiceOf, type EditServices, makeEdit } from "../edit-catalog";
import { present } from "../shared";
import type { TreeNode } from "./model";

const MIME_TYPE = "application/vnd.code.tree.entrypointlens.entrypoints";

/** Dropping entrypoints on a group, or on one of its members, moves them into it. */
export function dragAndDrop(services: EditServices): TreeDragAndDropController<TreeNode> {
  // The transfer only marks a drag as ours: VS Code turns its content into JSON, and nodes point at each other.
  let dragged: readonly TreeNode[] = [];
  return {
    dragMimeTypes: [MIME_TYPE],
    dropMimeTypes: [MIME_TYPE],

    handleDrag(nodes: readonly TreeNode[], transfer: DataTransfer): void {
      dragged = nodes.filter(({ content }) => content.kind === "entrypoint");
      transfer.set(MIME_TYPE, new DataTransferItem("entrypoints"));
    },

    async handleDrop(target: TreeNode | undefined, transfer: DataTransfer): Promise<void> {
      const nodes = transfer.get(MIME_TYPE) ? dragged : [];
      dragged = [];
      if (!target || !("group" in target.content) || nodes.length === 0) return;
      const { project } = target.address;
      if (nodes.some(({ address }) => address.project !== project)) {
        void window.showWarningMessage(l10n.t("An entrypoint can be moved only to a group of its own project."));
        return;
      }

      const entrypoints = present(nodes.map(({ address }) => address.entrypoint));
      await makeEdit(services, { kind: "move", project, entrypoints, group: choiceOf(target.content.group) });
    },
  };
}
