import { jsonText, write } from "../terminal";
import { located, type Report } from "./report";

export function jsonReport({ findings, summary }: Report): Promise<void> {
  const diagnostics = findings.map((finding) => {
    const { file, start, end } = located(finding);
    const { rule, message, related = [] } = finding;
    return {
      file,
      code: rule.code,
      severity: rule.severity,
      message,
      start,
      end,
      related: related.map((place) => ({ ...located(place), message: place.message })),
    };
  });
  return write(jsonText({ diagnostics, summary }, 2));
}
