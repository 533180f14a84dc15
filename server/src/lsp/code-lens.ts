import type { CodeLens } from "vscode-languageserver";
import { present } from "../collections";
import { isApprovalFile } from "../features/record-problems";
import { t } from "../messages";
import { inert, shortened } from "../plain-text";
import { keyedElements, projectKey } from "../project/catalog";
import { defaultOf } from "../project/definitions";
import { sharedGroupOf } from "../project/groups";
import type { Project } from "../project/program";
import type { Address } from "../protocol";
import { rangeOf } from "../source/file";
import { recordLenses } from "./record-editing";
import type { Session } from "./session";

export function provideCodeLenses(session: Session): void {
  session.connection.onCodeLens(async ({ textDocument }) => {
    const file = session.settings.codeLens ? await session.document(textDocument.uri) : undefined;
    if (!file) return [];
    if (isApprovalFile(file.id)) return recordLenses(session, file);
    return session.workspace.projectsIn(file.id).flatMap((project) => lensesOf(project, session.companion));
  });
}

/** Another editor has none of the extension's commands, and gets the label alone. */
function lensesOf(project: Project, withCommands: boolean): CodeLens[] {
  const { program, executor } = project;
  const initial = defaultOf(executor);
  return [...keyedElements(executor)].flatMap(([key, { entrypoint }]) => {
    if (!entrypoint) return [];
    const range = rangeOf({ file: program.file, span: entrypoint.call.member });
    const address: Address = { project: projectKey(project), entrypoint: key };
    const lens = (title: string, command: string): CodeLens => ({
      range,
      command: withCommands
        ? { title, command: `entrypointLens.${command}`, arguments: [address] }
        : { title, command: "" },
    });
    const group = sharedGroupOf(executor, entrypoint);
    const label = present([
      group && inert(shortened(group.title)),
      entrypoint === initial ? t("default") : undefined,
    ]).join(" · ");
    return [
      ...(withCommands && entrypoint.id ? [lens(`$(play)\u00a0${t("Run")}`, "runEntrypoint")] : []),
      ...(label ? [lens(label, "revealInTree")] : []),
    ];
  });
}
