import { printable } from "../../base/plain-text";
import { printLines, write } from "../terminal";
import { type Report, repositoryPaths, summaryLines } from "./report";

/** Workflow commands, which GitHub Actions shows as annotations. */
export async function githubReport(report: Report): Promise<void> {
  const pathOf = repositoryPaths();
  const commands = report.problems.map(({ file, start, end, rule, message }) => {
    // GitHub takes columns only for a range on one line.
    const columns = start.line === end.line ? { col: start.column, endColumn: end.column } : {};
    const properties = {
      file: printable(pathOf(file)),
      line: start.line,
      endLine: end.line,
      ...columns,
      title: `entrypoint-lens(${rule.code})`,
    };
    const list = Object.entries(properties).map(
      ([name, value]) => `${name}=${String(value).replace(/[%:,]/g, encodeURIComponent)}`,
    );
    return `::${rule.severity} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
  });
  await write(commands.join(""));
  await printLines(summaryLines(report));
}
