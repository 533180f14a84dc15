import { t } from "../../base/messages";
import { printable } from "../../base/plain-text";
import type { Remark, ReportedProblem, SourceLine } from "../../ide/single-check";
import { paint, pathFor, printLines } from "../terminal";
import { type Report, summaryLines } from "./report";

export async function prettyReport(report: Report): Promise<void> {
  const { problems } = report;
  const lines = problems.length > 0 ? await describeAll(problems) : [];
  const fixable = problems.filter(({ isFixable }) => isFixable).length;
  await printLines([
    ...lines,
    ...summaryLines(report).map(paint.bold),
    ...(fixable > 0 ? [t("check --fix can fix {0} of them.", fixable)] : []),
  ]);
}

async function describeAll(problems: readonly ReportedProblem[]): Promise<string[]> {
  const { default: widthOf } = await import("string-width");
  return problems.flatMap((problem) => {
    const { rule, message, related, line, start } = problem;
    const [colour, level] = rule.severity === "error" ? [paint.red, t("error")] : [paint.yellow, t("warning")];
    return [
      `${paint.cyan(address(problem))} ${colour(paint.bold(level))} ${paint.dim(rule.code)}`,
      `  ${message}`,
      ...(line ? frame(line, start.line, colour, widthOf) : []),
      ...related.map((remark) => paint.dim(`  ${address(remark)} ${remark.message}`)),
      "",
    ];
  });
}

function address({ file, start }: Remark): string {
  return `${printable(pathFor(file))}:${start.line}:${start.column}`;
}

/** The fault is underlined by display width, since Chinese text and emoji take two cells. */
function frame(
  line: SourceLine,
  number: number,
  colour: (text: string) => string,
  widthOf: (text: string) => number,
): string[] {
  const shown = (text: string): string => printable(text.replaceAll("\t", "  ").toWellFormed());
  const [before, fault] = [shown(line.before), shown(line.fault)];
  const gutter = String(number).padStart(5);
  return [
    `${paint.dim(`${gutter} |`)} ${before}${fault}${shown(line.after)}`,
    `${paint.dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(widthOf(before))}${colour("^".repeat(Math.max(1, widthOf(fault))))}`,
  ];
}
