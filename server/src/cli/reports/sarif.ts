import type { Log, PhysicalLocation } from "sarif";
import { version } from "../../../../package.json";
import { withoutMarkup } from "../../base/plain-text";
import type { Remark } from "../../ide/single-check";
import { jsonText, write } from "../terminal";
import { type Report, repositoryPaths } from "./report";

export async function sarifReport({ problems }: Report): Promise<void> {
  const { RULES } = await import("../../ide/rules");
  const pathOf = repositoryPaths();
  const rules = RULES.map(({ code, severity, summary }) => ({
    id: code,
    shortDescription: { text: summary() },
    fullDescription: { text: summary() },
    help: { text: summary() },
    defaultConfiguration: { level: severity },
  }));
  const results = problems.map((problem) => ({
    ruleId: problem.rule.code,
    ruleIndex: RULES.findIndex(({ code }) => code === problem.rule.code),
    level: problem.rule.severity,
    // A SARIF message may embed links, written as in Markdown.
    message: { text: withoutMarkup(problem.message) },
    locations: [{ physicalLocation: physical(problem, pathOf(problem.file)) }],
    relatedLocations: problem.related.map((remark, id) => ({
      id,
      physicalLocation: physical(remark, pathOf(remark.file)),
      message: { text: withoutMarkup(remark.message) },
    })),
  }));
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "entrypoint-lens", version, rules } }, columnKind: "utf16CodeUnits", results }],
  };
  return write(jsonText(log, 2));
}

function physical({ start, end }: Remark, path: string): PhysicalLocation {
  return {
    artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/") },
    region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
  };
}
