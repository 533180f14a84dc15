import { l10n, Uri, ViewColumn, window, workspace } from "vscode";
import { pickProject, type Subject } from "../pickers";
import type { Services } from "../services";
import { CreateManifest } from "../shared";

export async function createManifest(services: Services, subject: Subject): Promise<void> {
  const { catalog } = services.tree;
  await catalog.scanned;
  if (catalog.projects.length > 0 && catalog.projects.every(({ registered }) => registered))
    return void window.showInformationMessage(l10n.t("Every project here has a manifest already."));
  const project = await pickProject(services, subject, l10n.t("Create Manifest"), ({ registered }) => !registered);
  if (!project) return;
  const outcome = await services.client.sendRequest(CreateManifest, { project: project.key });
  if ("refusal" in outcome) throw new Error(outcome.refusal);
  const document = await workspace.openTextDocument(Uri.parse(outcome.uri));
  await document.save();
  // With the keyboard on the entrypoint's page, the active column is the page's.
  await window.showTextDocument(document, window.activeTextEditor?.viewColumn ?? ViewColumn.One);
}
