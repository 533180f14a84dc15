import { tally } from "../base/finding";
import { t } from "../base/messages";
import { CheckedPaths } from "./checked-paths";
import { applyAutofixes } from "./fix";
import { githubReport } from "./reports/github";
import { jsonReport } from "./reports/json";
import { prettyReport } from "./reports/pretty";
import type { Report } from "./reports/report";
import { sarifReport } from "./reports/sarif";
import { complain, EXIT, type ExitCode } from "./terminal";

const PRINTERS = { pretty: prettyReport, json: jsonReport, github: githubReport, sarif: sarifReport };

export interface CheckOptions {
  readonly format?: keyof typeof PRINTERS;
  readonly fix?: boolean;
  readonly maxWarnings?: number;
  readonly exclude?: readonly string[];
}

export async function check(
  paths: readonly string[],
  { format = "pretty", fix, maxWarnings = Infinity, exclude }: CheckOptions,
): Promise<ExitCode> {
  const checked = await CheckedPaths.of(paths, exclude);
  const allWritten = !fix || (await applyAutofixes(checked));
  const findings = checked.findings();
  const projects = checked.workspace.projects();
  const entrypoints = projects.reduce((sum, { executor }) => sum + executor.elements.length, 0);
  const report: Report = { findings, summary: { projects: projects.length, entrypoints, ...tally(findings) } };

  const foundSomething = findings.length > 0 || checked.workspace.analyses().some(({ program }) => program);
  if (foundSomething) await PRINTERS[format](report);
  if (!checked.confirmComplete() || !allWritten) return EXIT.failed;
  const { warnings } = report.summary;
  if (warnings > maxWarnings)
    complain(t("Too many warnings: {0}, where --max-warnings allows {1}.", warnings, maxWarnings));
  return warnings > maxWarnings ? EXIT.problems : checked.verdictOn(findings);
}
