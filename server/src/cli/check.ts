import { t } from "../messages";
import { tally } from "../project/catalog";
import { applyAutofixes } from "./fix";
import { githubReport } from "./reports/github";
import { jsonReport } from "./reports/json";
import { prettyReport } from "./reports/pretty";
import type { Report } from "./reports/report";
import { sarifReport } from "./reports/sarif";
import { Survey } from "./survey";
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
  const survey = await Survey.of(paths, exclude);
  const allWritten = !fix || (await applyAutofixes(survey));
  const findings = survey.findings();
  const projects = survey.workspace.projects();
  const entrypoints = projects.reduce((sum, { executor }) => sum + executor.elements.length, 0);
  const report: Report = { findings, summary: { projects: projects.length, entrypoints, ...tally(findings) } };

  const foundSomething = findings.length > 0 || survey.workspace.analyses().some(({ program }) => program);
  if (foundSomething) await PRINTERS[format](report);
  if (!survey.confirmComplete() || !allWritten) return EXIT.failed;
  const { warnings } = report.summary;
  if (warnings > maxWarnings)
    complain(t("Too many warnings: {0}, where --max-warnings allows {1}.", warnings, maxWarnings));
  return warnings > maxWarnings ? EXIT.problems : survey.verdictOn(findings);
}
