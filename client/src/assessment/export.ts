// What the panel shows, as text for the clipboard.

import { l10n } from "vscode";
import { type ExplainedRecord, markdownText } from "../shared";
import { disclaimer, positionLabel, refusedHeadline, stateLabel } from "./labels";
import { type PanelState, rowsOf } from "./state";

export function asJson({ opened, assessment, nameOf }: PanelState): string {
  if (opened) {
    const { record } = opened;
    return JSON.stringify(
      "refusals" in record ? record : { ...record.explanation.route, gates: record.explanation.gates },
      null,
      2,
    );
  }
  const rows = rowsOf(assessment).map((row) => ({
    ...("route" in row ? row.route : { refused: row.refusal.message }),
    file: nameOf(row.uri),
    line: row.line,
  }));
  return JSON.stringify(rows, null, 2);
}

export function asMarkdown(state: PanelState): string {
  return [...(state.opened ? recordBlocks(state.opened.record) : batchBlocks(state)), `${disclaimer()}\n`].join("\n\n");
}

function recordBlocks(record: ExplainedRecord): string[] {
  if ("refusals" in record) {
    return [
      `## ${refusedHeadline()}`,
      ...record.refusals.map(({ range, message }) => `${positionLabel(range.start)}: ${markdownText(message)}`),
    ];
  }
  const { route, headline, reason, nextStep, gates } = record.explanation;
  const rows = gates.flatMap(({ title, state, fields }) => {
    const failed = fields
      .filter(({ passed }) => !passed)
      .map(({ field, found, needed }) => [title, stateLabel(state), field, found, needed]);
    return failed.length > 0 ? failed : [[title, stateLabel(state), "", "", ""]];
  });
  return [
    `## ${headline}${route.candidateId === null ? "" : `: ${markdownText(route.candidateId)}`}`,
    `\`${route.status}\` · \`${route.code}\` · \`${route.next}\``,
    `${reason} ${nextStep}`,
    table([l10n.t("Gate"), l10n.t("Result"), l10n.t("Field"), l10n.t("Found"), l10n.t("Needed")], rows),
  ];
}

function batchBlocks({ assessment, nameOf }: PanelState): string[] {
  const rows = rowsOf(assessment).map((row) => {
    const place = `${nameOf(row.uri)}:${row.line}`;
    return "route" in row
      ? [place, row.route.candidateId ?? "", row.route.status, row.route.code]
      : [place, "", refusedHeadline(), row.refusal.message];
  });
  return [table([l10n.t("Record"), l10n.t("Candidate"), l10n.t("Status"), l10n.t("Code")], rows)];
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => "---"), ...rows.map((cells) => cells.map(markdownText))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
