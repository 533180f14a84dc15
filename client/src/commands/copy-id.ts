import { env } from "vscode";
import type { Services } from "../services";
import type { TreeNode } from "../tree/model";

export async function copyId(_: Services, { content }: TreeNode): Promise<void> {
  const id =
    content.kind === "entrypoint" ? content.entrypoint.id : content.kind === "group" ? content.group.id : undefined;
  if (id !== undefined) await env.clipboard.writeText(id);
}
