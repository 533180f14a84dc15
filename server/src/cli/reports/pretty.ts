import type { Finding } from "../../base/finding";
import { t } from "../../base/messages";
import { printable } from "../../base/plain-text";
import { linesOf, type Place, pointOf } from "../../base/text-file";
import { paint, printLines } from "../terminal";
import { located, type Report, summaryLine } from "./report";

/** Characters shown on each side of a fault, so that a minified line does not fill the screen. */
const REACH = 80;

export async function prettyReport(report: Report): Promise<void> {
  const { findings } = report;
  const lines = findings.length > 0 ? await describeAll(findings) : [];
  const fixable = findings.filter(({ autofix }) => autofix?.()).length;
  await printLines([
    ...lines,
    paint.bold(summaryLine(report)),
    ...(fixable > 0 ? [t("check --fix can fix {0} of them.", fixable)] : []),
  ]);
}

async function describeAll(findings: readonly Finding[]): Promise<string[]> {
  const { default: widthOf } = await import("string-width");
  return findings.flatMap((finding) => {
    const { rule, message, related = [] } = finding;
    const [colour, level] = rule.severity === "error" ? [paint.red, t("error")] : [paint.yellow, t("warning")];
    return [
      `${paint.cyan(address(finding))} ${colour(paint.bold(level))} ${paint.dim(rule.code)}`,
      `  ${message}`,
      ...(finding.span.end > 0 ? frame(finding, colour, widthOf) : []),
      ...related.map((place) => paint.dim(`  ${address(place)} ${place.message}`)),
      "",
    ];
  });
}

function address(place: Place): string {
  const { file, start } = located(place);
  return `${printable(file)}:${start.line}:${start.column}`;
}

/** The first line of the fault, underlined by display width, since Chinese text and emoji take two cells. */
function frame({ file, span }: Place, colour: (text: string) => string, widthOf: (text: string) => number): string[] {
  const { line, column } = pointOf(file, span.start);
  const lineEnd = linesOf(file).offsetAt({ line: line - 1, character: Number.MAX_SAFE_INTEGER });
  const end = Math.min(span.end, lineEnd, span.start + REACH);
  const shown = (from: number, to: number): string =>
    printable(file.text.slice(from, to).replaceAll("\t", "  ").toWellFormed());
  const before = shown(span.start - Math.min(column - 1, REACH), span.start);
  const fault = shown(span.start, end);
  const gutter = String(line).padStart(5);
  return [
    `${paint.dim(`${gutter} |`)} ${before}${fault}${shown(end, Math.min(lineEnd, end + REACH))}`,
    `${paint.dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(widthOf(before))}${colour("^".repeat(Math.max(1, widthOf(fault))))}`,
  ];
}
