import { type CodeAction, CodeActionKind, type CodeActionParams } from "vscode-languageserver";
import { isApprovalFile } from "../approval/record-problems";
import type { Edit } from "../base/finding";
import { t } from "../base/messages";
import { withoutMarkup } from "../base/plain-text";
import { linesOf } from "../base/text-file";
import { fixAllEdits, overlaps, type QuickFix, quickFixesAt } from "../ide/code-actions";
import { toWorkspaceEdit } from "./convert";
import { toDiagnostic } from "./diagnostics";
import { recordActions } from "./record-editing";
import type { Session } from "./session";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.entrypointLens`;

export function provideCodeActions(session: Session): void {
  const toQuickFix = ({ title, findings, preferred, edits }: QuickFix): CodeAction => ({
    title: withoutMarkup(title),
    kind: CodeActionKind.QuickFix,
    diagnostics: findings.map(toDiagnostic),
    isPreferred: preferred,
    edit: toWorkspaceEdit(edits),
  });
  const toFixAll = (edits: readonly Edit[]): CodeAction => ({
    title: t("Fix all Entrypoint Lens problems that have one right answer"),
    kind: FIX_ALL,
    edit: toWorkspaceEdit(edits),
  });

  session.connection.onCodeAction(async ({ textDocument, range, context }: CodeActionParams) => {
    const file = await session.document(textDocument.uri, true);
    if (!file) return [];
    const asked = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? false;
    const wantsQuickFixes = !context.only || asked(CodeActionKind.QuickFix);
    const selected = { start: linesOf(file).offsetAt(range.start), end: linesOf(file).offsetAt(range.end) };
    if (isApprovalFile(file.id)) return wantsQuickFixes ? recordActions(file, (span) => overlaps(span, selected)) : [];

    const findings = session.service.findingsIn(file.id);
    const quickFixes = wantsQuickFixes ? await quickFixesAt(findings, selected) : [];
    const all = asked(FIX_ALL) ? fixAllEdits(findings) : [];
    return [...quickFixes.map(toQuickFix), ...(all.length > 0 ? [toFixAll(all)] : [])];
  });
}
