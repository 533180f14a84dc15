import { problemCounts } from "../../base/catalog-rows";
import { t } from "../../base/messages";
import { isWithin, relativePath } from "../../base/paths";
import type { FileId } from "../../base/text-file";
import { disk } from "../../host/disk";
import { type ReportedProblem, repositoryAround } from "../../ide/single-check";
import type { Outcome } from "../outcome";
import { workingFolder } from "../terminal";

export interface Report {
  readonly problems: readonly ReportedProblem[];
  readonly summary: {
    readonly projects: number;
    readonly loose: number;
    readonly entrypoints: number;
    readonly errors: number;
    readonly warnings: number;
  };
}

export function reportOf({ summaries, problems }: Outcome): Report {
  const total = (key: "projects" | "loose" | "entrypoints"): number =>
    summaries.reduce((sum, summary) => sum + summary[key], 0);
  const errors = problems.filter(({ rule }) => rule.severity === "error").length;
  return {
    problems,
    summary: {
      projects: total("projects"),
      loose: total("loose"),
      entrypoints: total("entrypoints"),
      errors,
      warnings: problems.length - errors,
    },
  };
}

export function summaryLines({ summary: { projects, loose, entrypoints, ...marks } }: Report): string[] {
  const checked = [
    projects === 1 ? t("1 project") : t("{0} projects", projects),
    entrypoints === 1 ? t("1 entrypoint") : t("{0} entrypoints", entrypoints),
  ];
  const result = t("Checked {0}: {1}.", checked.join(t(", ")), problemCounts(marks, t) || t("no problems"));
  const note =
    loose === 1
      ? t("1 project is loose: no steamharness.json registers it, so it was not held to the rules that need one.")
      : t(
          "{0} projects are loose: no steamharness.json registers them, so they were not held to the rules that need one.",
          loose,
        );
  return loose > 0 ? [note, result] : [result];
}

/** Code hosts find a file by its path from the repository's root. Outside any, paths are from the working folder. */
export function repositoryPaths(): (id: FileId) => string {
  const current = repositoryAround(disk, workingFolder);
  return (id) => {
    const root = current !== undefined && isWithin(current, id) ? current : repositoryAround(disk, id);
    return relativePath(root ?? workingFolder, id);
  };
}
