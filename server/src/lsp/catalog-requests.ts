// What the client's commands ask about one item of the catalog.

import { t } from "../base/messages";
import { locate } from "../ide/catalog";
import { editCatalog, workflowChoices } from "../ide/catalog-edits";
import { CheckEdit, Locate, MakeEdit, Workflows } from "../protocol/catalog";
import { toLocation, toWorkspaceEdit } from "./convert";
import type { Session } from "./session";

export function answerCatalogRequests(session: Session): void {
  const { connection } = session;

  connection.onRequest(Locate, async (address) => {
    const place = locate(await session.project(address.project), address);
    return place ? toLocation(place) : null;
  });

  connection.onRequest(Workflows, async ({ project }) =>
    workflowChoices(await session.project(project)).map(({ name, path }) => ({ name, path })),
  );

  connection.onRequest(CheckEdit, async (edit) => {
    const outcome = editCatalog(await session.project(edit.project), edit);
    return "refusal" in outcome ? outcome.refusal : null;
  });

  connection.onRequest(MakeEdit, async (edit) => {
    const outcome = editCatalog(await session.project(edit.project, true), edit);
    if ("refusal" in outcome) return outcome.refusal;
    const { applied } =
      outcome.length > 0 ? await connection.workspace.applyEdit(toWorkspaceEdit(outcome)) : { applied: true };
    return applied ? null : t("The file changed in the meantime, or cannot be edited. Nothing was done.");
  });
}
