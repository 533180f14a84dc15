import { type CodeAction, CodeActionKind, type CodeActionParams } from "vscode-languageserver";
import { isApprovalFile } from "../approval/record-problems";
import { groupBy } from "../base/collections";
import type { Fix } from "../base/finding";
import type { Finding } from "../base/finding";
import { t } from "../base/messages";
import { withoutMarkup } from "../base/plain-text";
import type { Span } from "../base/span";
import { linesOf } from "../base/text-file";
import { autofixAll, fixesFor, silence } from "../fixes/offers";
import { toWorkspaceEdit } from "./convert";
import { toDiagnostic } from "./diagnostics";
import { recordActions } from "./record-editing";
import type { Session } from "./session";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.entrypointLens`;

/** With the whole file selected, the fixes of every finding would cost more than anyone reads. */
const MOST_FINDINGS = 20;

export function provideCodeActions(session: Session): void {
  session.connection.onCodeAction(async ({ textDocument, range, context }: CodeActionParams) => {
    const file = await session.document(textDocument.uri);
    if (!file) return [];
    const asked = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? false;
    const wantsQuickFixes = !context.only || asked(CodeActionKind.QuickFix);
    const selected = { start: linesOf(file).offsetAt(range.start), end: linesOf(file).offsetAt(range.end) };
    if (isApprovalFile(file.id)) return wantsQuickFixes ? recordActions(file, (span) => overlaps(span, selected)) : [];

    const findings = session.workspace.findingsIn(file.id);
    const here = wantsQuickFixes ? findings.filter(({ span }) => overlaps(span, selected)).slice(0, MOST_FINDINGS) : [];
    const source = session.workspace.loaded(file.id);
    const fixes = await Promise.all(
      here.map(async (finding) =>
        (await fixesFor(finding)).map((fix, rank) => quickFix(finding, fix, rank === 0 && !fix.deletes)),
      ),
    );
    const silences = here.flatMap((finding) => {
      const fix =
        source?.kind === "source" && finding.rule.severity === "warning" ? silence(source, finding) : undefined;
      return fix ? [quickFix(finding, fix, false)] : [];
    });
    return [...merged([...fixes.flat(), ...silences]), ...(asked(FIX_ALL) ? fixAll(findings) : [])];
  });
}

function overlaps(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

function quickFix(finding: Finding, { title, edits }: Fix, isPreferred: boolean): CodeAction {
  return {
    title: withoutMarkup(title),
    kind: CodeActionKind.QuickFix,
    diagnostics: [toDiagnostic(finding)],
    isPreferred,
    edit: toWorkspaceEdit(edits),
  };
}

/** Several findings may share one fix, as the missing fields of one object do. */
function merged(actions: readonly CodeAction[]): CodeAction[] {
  const same = groupBy(actions, ({ edit }) => JSON.stringify(edit));
  return [...same.values()].flatMap(([first, ...others]) =>
    first ? [{ ...first, diagnostics: [first, ...others].flatMap(({ diagnostics = [] }) => diagnostics) }] : [],
  );
}

function fixAll(findings: readonly Finding[]): CodeAction[] {
  const edits = autofixAll(findings);
  return edits.length > 0
    ? [
        {
          title: t("Fix all Entrypoint Lens problems that have one right answer"),
          kind: FIX_ALL,
          edit: toWorkspaceEdit(edits),
        },
      ]
    : [];
}
