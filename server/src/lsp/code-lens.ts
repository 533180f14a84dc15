import type { CodeLens } from "vscode-languageserver";
import { isApprovalFile } from "../approval/record-problems";
import { t } from "../base/messages";
import { withoutMarkup, shortened } from "../base/plain-text";
import { rangeOf } from "../base/text-file";
import { type LensSubject, lensSubjectsOf } from "../ide/lenses";
import { recordLenses } from "./record-editing";
import type { Session } from "./session";

export function provideCodeLenses(session: Session): void {
  session.connection.onCodeLens(async ({ textDocument }) => {
    const file = session.settings.codeLens ? await session.document(textDocument.uri) : undefined;
    if (!file) return [];
    if (isApprovalFile(file.id)) return recordLenses(session, file);
    const subjects = session.service.projectsIn(file.id).flatMap(lensSubjectsOf);
    return subjects.flatMap((subject) => lensesOf(subject, session.companion));
  });
}

/** Another editor has none of the extension's commands, and gets the label alone. */
function lensesOf({ place, address, canRun, notes }: LensSubject, withCommands: boolean): CodeLens[] {
  const range = rangeOf(place);
  const label = notes.map((note) => withoutMarkup(shortened(note))).join(" · ");
  if (!withCommands) return label ? [{ range, command: { title: label, command: "" } }] : [];
  const lens = (title: string, command: string): CodeLens => ({
    range,
    command: { title, command: `entrypointLens.${command}`, arguments: [address] },
  });
  return [
    ...(canRun ? [lens(`$(play)\u00a0${t("Run")}`, "runEntrypoint")] : []),
    lens(t("Open"), "openEntrypoint"),
    ...(label ? [lens(label, "revealInTree")] : []),
  ];
}
