import { t } from "../base/messages";
import { disk } from "../host/disk";
import { checkOnce } from "../ide/single-check";
import { Outcome, verdictOn } from "./outcome";
import { githubReport } from "./reports/github";
import { jsonReport } from "./reports/json";
import { prettyReport } from "./reports/pretty";
import { reportOf } from "./reports/report";
import { sarifReport } from "./reports/sarif";
import { Scope } from "./scope";
import { complain, EXIT, type ExitCode } from "./terminal";

const PRINTERS = { pretty: prettyReport, json: jsonReport, github: githubReport, sarif: sarifReport };

export interface CheckOptions {
  readonly format?: keyof typeof PRINTERS;
  readonly fix?: boolean;
  readonly cache?: boolean;
  readonly maxWarnings?: number;
  readonly exclude?: readonly string[];
}

interface Run {
  readonly outcome: Outcome;
  /** False if a fix could not be written. */
  readonly allWritten: boolean;
}

export async function check(paths: readonly string[], options: CheckOptions): Promise<ExitCode> {
  const { format = "pretty", fix, maxWarnings = Infinity } = options;
  // Only this format says how many problems can be fixed.
  const { outcome, allWritten } = await (fix ? fixAndCheck : checkOnly)(paths, options, format === "pretty");
  const report = reportOf(outcome);
  if (!outcome.isEmpty) await PRINTERS[format](report);
  if (!outcome.confirmComplete() || !allWritten) return EXIT.failed;
  const { warnings } = report.summary;
  if (warnings <= maxWarnings) return verdictOn(outcome.problems);
  complain(t("Too many warnings: {0}, where --max-warnings allows {1}.", warnings, maxWarnings));
  return EXIT.problems;
}

async function checkOnly(paths: readonly string[], options: CheckOptions, withFixes: boolean): Promise<Run> {
  const scope = new Scope(paths, options.exclude);
  const request = { bounds: scope.bounds, withFixes };
  const cache = options.cache ? await (await import("../host/findings-cache")).FindingsCache.open(request) : undefined;
  const summaries = await checkOnce(disk, request, cache);
  cache?.save();
  return { outcome: new Outcome(scope, summaries), allWritten: true };
}

async function fixAndCheck(paths: readonly string[], { exclude }: CheckOptions, withFixes: boolean): Promise<Run> {
  const [{ CheckedPaths }, { applyAutofixes }] = await Promise.all([import("./checked-paths"), import("./fix")]);
  const checked = await CheckedPaths.of(paths, exclude);
  const allWritten = await applyAutofixes(checked);
  return { outcome: checked.outcome(withFixes), allWritten };
}
