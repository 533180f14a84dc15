import type { CodeLens } from "vscode-languageserver";
import { isApprovalFile } from "../approval/record-problems";
import { present } from "../base/collections";
import { t } from "../base/messages";
import { withoutMarkup, shortened } from "../base/plain-text";
import { rangeOf } from "../base/text-file";
import { defaultOf } from "../model/definitions";
import { sharedGroupOf } from "../model/groups";
import type { Project } from "../model/program";
import type { Address } from "../protocol/catalog";
import { keyedElements, projectKey } from "../views/catalog";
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
      group && withoutMarkup(shortened(group.title)),
      entrypoint === initial ? t("default") : undefined,
    ]).join(" · ");
    return [
      ...(withCommands && entrypoint.id ? [lens(`$(play)\u00a0${t("Run")}`, "runEntrypoint")] : []),
      ...(label ? [lens(label, "revealInTree")] : []),
    ];
  });
}
