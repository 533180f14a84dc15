import type { Finding } from "../../base/finding";
import { t } from "../../base/messages";
import { type Place, type Point, pointOf } from "../../base/text-file";
import { problemCounts } from "../../protocol/catalog-display";
import { pathFor } from "../terminal";

export interface Report {
  readonly findings: readonly Finding[];
  readonly summary: {
    readonly projects: number;
    readonly entrypoints: number;
    readonly errors: number;
    readonly warnings: number;
  };
}

export function located({ file, span }: Place): { file: string; start: Point; end: Point } {
  return { file: pathFor(file.id), start: pointOf(file, span.start), end: pointOf(file, span.end) };
}

export function summaryLine({ summary: { projects, entrypoints, ...marks } }: Report): string {
  const checked = [
    projects === 1 ? t("1 project") : t("{0} projects", projects),
    entrypoints === 1 ? t("1 entrypoint") : t("{0} entrypoints", entrypoints),
  ];
  return t("Checked {0}: {1}.", checked.join(t(", ")), problemCounts(marks, t) || t("no problems"));
}
