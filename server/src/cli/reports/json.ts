import { jsonText, pathFor, write } from "../terminal";
import type { Report } from "./report";

export function jsonReport({ problems, summary }: Report): Promise<void> {
  const diagnostics = problems.map(({ file, rule, message, start, end, related }) => ({
    file: pathFor(file),
    code: rule.code,
    severity: rule.severity,
    message,
    start,
    end,
    related: related.map((remark) => ({ ...remark, file: pathFor(remark.file) })),
  }));
  return write(jsonText({ diagnostics, summary }, 2));
}
