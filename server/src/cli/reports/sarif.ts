import type { Log, PhysicalLocation } from "sarif";
import { version } from "../../../../package.json";
import { withoutMarkup } from "../../base/plain-text";
import type { Place } from "../../base/text-file";
import { RULES } from "../../rules/check";
import { jsonText, write } from "../terminal";
import { located, type Report } from "./report";

export function sarifReport({ findings }: Report): Promise<void> {
  const rules = RULES.map(({ code, severity, summary }) => ({
    id: code,
    shortDescription: { text: summary() },
    fullDescription: { text: summary() },
    help: { text: summary() },
    defaultConfiguration: { level: severity },
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule.code,
    ruleIndex: RULES.findIndex(({ code }) => code === finding.rule.code),
    level: finding.rule.severity,
    // A SARIF message may embed links, written as in Markdown.
    message: { text: withoutMarkup(finding.message) },
    locations: [{ physicalLocation: physical(finding) }],
    relatedLocations: finding.related?.map((place, id) => ({
      id,
      physicalLocation: physical(place),
      message: { text: withoutMarkup(place.message) },
    })),
  }));
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "entrypoint-lens", version, rules } }, columnKind: "utf16CodeUnits", results }],
  };
  return write(jsonText(log, 2));
}

function physical(place: Place): PhysicalLocation {
  const { file, start, end } = located(place);
  return {
    artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
    region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
  };
}
