import { l10n } from "vscode";
import { askText, makeEdit } from "../edit-catalog";
import type { Services } from "../services";
import type { CatalogEdit } from "../shared";
import type { TreeNode } from "../tree/model";

export async function rename(services: Services, { content, address: { project } }: TreeNode): Promise<void> {
  async function ask(
    prompt: string,
    value: string | undefined,
    editWith: (text: string) => CatalogEdit,
  ): Promise<void> {
    const text = await askText(services.client, { title: l10n.t("Rename"), prompt, value }, editWith);
    if (text !== undefined && text !== value) await makeEdit(services, editWith(text));
  }

  if (content.kind === "entrypoint") {
    const { key, id } = content.entrypoint;
    await ask(l10n.t("The new id. The default and schedule presets follow."), id, (to) => ({
      kind: "renameEntrypoint",
      project,
      entrypoint: key,
      id: to,
    }));
  } else if (content.kind === "group") {
    const { id = "", title } = content.group;
    await ask(l10n.t("The new title, for every entrypoint of the group"), title, (to) => ({
      kind: "renameGroup",
      project,
      group: id,
      title: to,
    }));
  }
}
