// What the client's commands ask about one item of the catalog.

import { tally } from "../base/finding";
import { t } from "../base/messages";
import { isUntitled } from "../base/paths";
import type { Place } from "../base/text-file";
import { editCatalog, workflowChoices } from "../ide/catalog-edits";
import { groupIdOf } from "../model/groups";
import type { Project } from "../model/program";
import { SelectionError } from "../model/selection";
import { type Address, CheckEdit, Locate, MakeEdit, PlanRun, Structure, Workflows } from "../protocol/catalog";
import { groupKey } from "../protocol/catalog-display";
import { keyedElements } from "../views/catalog";
import type { PlacedItem } from "../views/outline";
import { planRun } from "../views/run-plan";
import { structureReport } from "../views/structure";
import { placedOutline } from "./catalog-feed";
import { toLocation, toWorkspaceEdit } from "./convert";
import { refusal, type Session } from "./session";

export function answerCatalogRequests(session: Session): void {
  const { connection, workspace } = session;

  connection.onRequest(Locate, async (address) => {
    const place = locate(await session.project(address.project), address);
    return place ? toLocation(place) : null;
  });

  connection.onRequest(Structure, async (address) => {
    const project = await session.project(address.project);
    return structureReport(
      project,
      workspace.obstaclesTo(project),
      project.program.files.fallbackRoot(project.program.file.id),
    );
  });

  connection.onRequest(PlanRun, async ({ project: key, entrypoint }) => {
    const project = await session.project(key);
    if (isUntitled(project.program.file.id)) throw refusal(t("Save this file in a project before you run it."));
    const id =
      entrypoint === undefined ? undefined : keyedElements(project.executor).get(entrypoint)?.entrypoint?.id?.text;
    // A blank id would select the default, which is not what was asked for.
    if (entrypoint !== undefined && !id?.trim()) throw refusal(t("This entrypoint has no id to run it by."));
    try {
      return { ...planRun(project, id), errors: tally(workspace.obstaclesTo(project)).errors };
    } catch (error) {
      throw error instanceof SelectionError ? refusal(error.message) : error;
    }
  });

  connection.onRequest(Workflows, async ({ project }) =>
    workflowChoices(await session.project(project)).map(({ name, path }) => ({ name, path })),
  );

  connection.onRequest(CheckEdit, async (edit) => {
    const outcome = editCatalog(await session.project(edit.project), edit);
    return "refusal" in outcome ? outcome.refusal : null;
  });

  connection.onRequest(MakeEdit, async (edit) => {
    const outcome = editCatalog(await session.project(edit.project), edit);
    if ("refusal" in outcome) return outcome.refusal;
    const { applied } =
      outcome.length > 0 ? await connection.workspace.applyEdit(toWorkspaceEdit(outcome)) : { applied: true };
    return applied ? null : t("The file changed in the meantime, or cannot be edited. Nothing was done.");
  });
}

function locate(project: Project, { group, entrypoint, path }: Address): Place | undefined {
  const { program, executor } = project;
  const { file } = program;
  if (entrypoint !== undefined && path) {
    const top = { children: placedOutline(project, entrypoint) };
    return path.reduce<Partial<PlacedItem>>((item, index) => item.children?.[index] ?? {}, top).place;
  }
  if (entrypoint !== undefined) {
    const element = keyedElements(executor).get(entrypoint);
    return element && { file, span: element.entrypoint?.id ?? element.entrypoint?.call.member ?? element.value };
  }
  const first = executor.entrypoints.find((member) => groupKey(groupIdOf(member)) === group);
  return { file, span: first?.group?.object ?? first?.call.member ?? executor.call.member };
}
