// What an open `*.approval.json` gets: diagnostics, their fixes and a lens.

import {
  type CodeAction,
  CodeActionKind,
  type CodeLens,
  type Diagnostic,
  DiagnosticSeverity,
} from "vscode-languageserver";
import { markedRecords } from "../approval/record-problems";
import type { Refusal } from "../approval/refusal";
import { t } from "../base/messages";
import type { Span } from "../base/span";
import { rangeOf, type TextFile } from "../base/text-file";
import { toWorkspaceEdit, uriFor } from "./convert";
import { SOURCE } from "./diagnostics";
import type { Session } from "./session";

export function publishRecordDiagnostics(session: Session, file: TextFile): void {
  const { connection, companion, open } = session;
  const isOurs = ({ cause }: Refusal): boolean => !companion || (cause !== "syntax" && cause !== "repeated-key");
  session.later(() => {
    if (open.get(file.id) !== file) return;
    const diagnostics = markedRecords(file).flatMap(({ refusals, failures }): Diagnostic[] => [
      ...refusals.filter(isOurs).map((refusal) => refused(file, refusal)),
      ...failures.map(({ code, message, ...span }) => ({
        range: rangeOf({ file, span }),
        severity: DiagnosticSeverity.Warning,
        source: SOURCE,
        code,
        message,
      })),
    ]);
    void connection.sendDiagnostics({ uri: uriFor(file), version: file.buffer?.version, diagnostics });
  });
}

/** Only respellings. No fix asserts what a gate asks for. */
export function recordActions(file: TextFile, isSelected: (span: Span) => boolean): CodeAction[] {
  return markedRecords(file)
    .flatMap(({ refusals }) => refusals.filter(isSelected))
    .flatMap((refusal) => {
      const { replacement } = refusal;
      if (replacement === undefined) return [];
      const edit = toWorkspaceEdit([{ file, span: refusal, text: replacement }]);
      return [
        {
          title: t("Change to {0}", replacement),
          kind: CodeActionKind.QuickFix,
          isPreferred: true,
          diagnostics: [refused(file, refusal)],
          edit,
        },
      ];
    });
}

export function recordLenses({ companion }: Session, file: TextFile): CodeLens[] {
  return markedRecords(file).map(({ start, explanation }, index) => {
    const title = explanation
      ? `${explanation.headline} · ${explanation.route.status}`
      : t("No route: the record is refused");
    return {
      range: rangeOf({ file, span: { start, end: start } }),
      command: companion
        ? { title, command: "entrypointLens.explainRecord", arguments: [uriFor(file), index] }
        : { title, command: "" },
    };
  });
}

function refused(file: TextFile, refusal: Refusal): Diagnostic {
  const { message, cause } = refusal;
  return {
    range: rangeOf({ file, span: refusal }),
    severity: DiagnosticSeverity.Error,
    source: SOURCE,
    code: `record-${cause}`,
    message,
  };
}
