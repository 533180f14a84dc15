import { l10n, window } from "vscode";
import { askText, choiceOf, makeEdit } from "../edit-catalog";
import { nodeOf, pickGroup, pickProject, type Subject } from "../pickers";
import type { Services } from "../services";
import {
  type CatalogEdit,
  type GroupChoice,
  titleFrom,
  withoutMarkup,
  type WorkflowChoice,
  Workflows,
} from "../shared";

export async function addEntrypoint(services: Services, subject: Subject): Promise<void> {
  const { client } = services;
  const heading = l10n.t("Add Entrypoint");
  const project = await pickProject(services, subject, heading, ({ kind }) => kind === "workflow");
  if (!project) return;
  const edit = (id: string, title: string, group: GroupChoice = null, workflow?: WorkflowChoice): CatalogEdit => ({
    kind: "add",
    project: project.key,
    id,
    title,
    group,
    workflow,
  });

  const id = await askText(client, { title: heading, prompt: l10n.t("The id, such as send-report") }, (text) =>
    edit(text, heading),
  );
  if (id === undefined) return;
  const title = await askText(
    client,
    { title: heading, prompt: l10n.t("The title that users see"), value: titleFrom(id) },
    (text) => edit(id, text),
  );
  if (title === undefined) return;

  const clicked = nodeOf(services, subject)?.content;
  const group = clicked?.kind === "group" ? choiceOf(clicked.group) : await pickGroup(project, heading);
  if (group === undefined) return;

  const choices = await client.sendRequest(Workflows, { project: project.key });
  const items = choices.map((workflow) => ({
    label: withoutMarkup(workflow.name),
    description: withoutMarkup(workflow.path),
    workflow,
  }));
  const options = { title: heading, placeHolder: l10n.t("Choose the workflow that it runs"), ignoreFocusOut: true };
  const picked = items.length > 1 ? await window.showQuickPick(items, options) : items[0];
  if (picked || items.length === 0) await makeEdit(services, edit(id, title, group, picked?.workflow));
}
