// What the panel shows, as text for the clipboard.

import { l10n } from "vscode";
import { type ExplainedGate, type ExplainedRecord, printable } from "../shared";
import {
  disclaimer,
  gateLabel,
  placeLabel,
  positionLabel,
  refusedHeadline,
  selectionLabel,
  unreadLabel,
} from "./labels";
import { lineOf, type PanelState, rowsOf } from "./state";

/** What Markdown would take for markup or a link. An underscore inside a word is neither, nor is most punctuation. */
const MARKUP =
  /[`*[\]<|~$@]|\\(?![a-z])|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\.|#(?!\S)/giu;

/** Lines and columns count from 1, as in the panel. */
export function asJson(state: PanelState): string {
  const { opened, assessment, nameOf } = state;
  const selection = state.isSelection || undefined;
  const content = opened
    ? { ...recordData(opened.record), file: nameOf(opened.uri), line: lineOf(assessment, opened), selection }
    : rowsOf(assessment).map((row) => ({
        ...("route" in row ? row.route : { refused: row.refusal.message }),
        file: nameOf(row.uri),
        line: row.line,
        selection,
      }));
  return JSON.stringify(content, null, 2);
}

export function asMarkdown(state: PanelState): string {
  const { opened, isSelection } = state;
  const blocks = opened
    ? [...recordBlocks(opened.record), `${l10n.t("Record")}: ${asText(placeLabel(state))}`]
    : [batchTable(state)];
  return `${[...blocks, ...(isSelection ? [selectionLabel()] : []), disclaimer()].join("\n\n")}\n`;
}

function recordData(record: ExplainedRecord): object {
  if ("refusals" in record) {
    return {
      refusals: record.refusals.map(({ range: { start }, message }) => ({
        line: start.line + 1,
        column: start.character + 1,
        message,
      })),
    };
  }
  const { route, ...explanation } = record.explanation;
  return { ...route, ...explanation, unread: record.unread };
}

function recordBlocks(record: ExplainedRecord): string[] {
  if ("refusals" in record) {
    return [
      `## ${refusedHeadline()}`,
      ...record.refusals.map(({ range, message }) => `${positionLabel(range.start)}: ${asText(message)}`),
    ];
  }
  const { route, headline, reason, nextStep, gates } = record.explanation;
  return [
    `## ${headline}${route.candidateId === null ? "" : `: ${asText(route.candidateId)}`}`,
    `\`${route.status}\` · \`${route.code}\` · \`${route.next}\``,
    `${reason} ${nextStep}`,
    table(
      [l10n.t("Gate"), l10n.t("Result"), l10n.t("Field"), l10n.t("Found"), l10n.t("Needed")],
      gates.flatMap((gate) => gateRows(gate, gates)),
    ),
    ...(record.unread.length > 0 ? [asText(unreadLabel(record.unread))] : []),
  ];
}

function gateRows(gate: ExplainedGate, all: readonly ExplainedGate[]): string[][] {
  const failures = gate.fields
    .filter(({ passed }) => !passed)
    .map(({ field, found, needed, difference }) => [field, found, difference ? `${needed} · ${difference}` : needed]);
  return (failures.length > 0 ? failures : [["", "", ""]]).map((cells) => [gate.title, gateLabel(gate, all), ...cells]);
}

function batchTable({ assessment, nameOf }: PanelState): string {
  const rows = rowsOf(assessment).map((row) => {
    const place = `${nameOf(row.uri)}:${row.line}`;
    return "route" in row
      ? [place, row.route.candidateId ?? "", row.route.status, row.route.code]
      : [place, "", refusedHeadline(), row.refusal.message];
  });
  return table([l10n.t("Record"), l10n.t("Candidate"), l10n.t("Status"), l10n.t("Code")], rows);
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => "---"), ...rows.map((cells) => cells.map(asText))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function asText(text: string): string {
  return printable(text).replace(MARKUP, "\\$&");
}
