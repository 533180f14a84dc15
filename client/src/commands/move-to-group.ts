import { l10n } from "vscode";
import { makeEdit } from "../edit-catalog";
import { pickEntrypoint, pickGroup, type Subject } from "../pickers";
import type { Services } from "../services";
import { present } from "../shared";
import type { TreeNode } from "../tree/model";

export async function moveToGroup(services: Services, subject: Subject, selected?: readonly TreeNode[]): Promise<void> {
  const heading = l10n.t("Move to Group");
  const node = await pickEntrypoint(services, subject, heading);
  const group = node?.project && (await pickGroup(node.project, heading));
  if (!node || group === undefined) return;
  const { project } = node.address;
  const moved = (selected ?? [node]).filter(
    ({ address, content }) => address.project === project && content.kind === "entrypoint",
  );
  await makeEdit(services, {
    kind: "move",
    project,
    entrypoints: present(moved.map(({ address }) => address.entrypoint)),
    group,
  });
}
