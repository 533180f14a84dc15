import { CreateFile, type WorkspaceEdit } from "vscode-languageserver";
import { t } from "../base/messages";
import { NEW_PROJECT } from "../ide/new-project";
import { createManifest, upgradeProject } from "../ide/project-edits";
import { CreateManifest, ProjectSkeleton, type Refusal, UpgradeApi } from "../protocol/project-edits";
import { toLocation, toWorkspaceEdit, uriFor } from "./convert";
import type { Session } from "./session";

export function provideProjectEdits(session: Session): void {
  const { connection, service } = session;
  const refusalOf = async (edit: WorkspaceEdit): Promise<Refusal | undefined> => {
    const { applied } = await connection.workspace.applyEdit(edit);
    return applied
      ? undefined
      : { refusal: t("The file changed in the meantime, or cannot be edited. Nothing was done.") };
  };

  connection.onRequest(ProjectSkeleton, () => NEW_PROJECT);

  connection.onRequest(CreateManifest, async ({ project }) => {
    const outcome = createManifest(await session.project(project), service.projects());
    if ("refusal" in outcome) return outcome;
    const uri = uriFor(outcome.edit.file);
    const edit = toWorkspaceEdit([outcome.edit]);
    // Without options, this fails where the file has appeared meanwhile.
    const creation = { documentChanges: [CreateFile.create(uri), ...(edit.documentChanges ?? [])] };
    return (await refusalOf(outcome.created ? creation : edit)) ?? { uri };
  });

  connection.onRequest(UpgradeApi, async ({ project }) => {
    const outcome = await upgradeProject(await session.project(project, true), service.projects());
    if ("refusal" in outcome) return outcome;
    const { edits, left } = outcome;
    const refusal = edits.length > 0 ? await refusalOf(toWorkspaceEdit(edits)) : undefined;
    return (
      refusal ?? {
        changed: [...new Set(edits.map(({ file }) => uriFor(file)))],
        left: left.map((note) => ({ location: toLocation(note), message: note.message })),
      }
    );
  });
}
