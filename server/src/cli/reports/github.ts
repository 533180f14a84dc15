import { printable } from "../../base/plain-text";
import { printLines, write } from "../terminal";
import { located, type Report, summaryLine } from "./report";

/** Workflow commands, which GitHub Actions shows as annotations. */
export async function githubReport(report: Report): Promise<void> {
  const commands = report.findings.map((finding) => {
    const { file, start, end } = located(finding);
    // GitHub takes columns only for a range on one line.
    const columns = start.line === end.line ? { col: start.column, endColumn: end.column } : {};
    const properties = {
      file: printable(file),
      line: start.line,
      endLine: end.line,
      ...columns,
      title: `entrypoint-lens(${finding.rule.code})`,
    };
    const list = Object.entries(properties).map(
      ([name, value]) => `${name}=${String(value).replace(/[%:,]/g, encodeURIComponent)}`,
    );
    return `::${finding.rule.severity} ${list.join(",")}::${finding.message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
  });
  await write(commands.join(""));
  await printLines([summaryLine(report)]);
}
