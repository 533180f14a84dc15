import { compareText } from "../base/collections";
import { isIncomplete, isSyntaxError } from "../base/completeness";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { ReportedProblem, Summary } from "../ide/single-check";
import type { Scope } from "./scope";
import { complain, EXIT, type ExitCode, pathFor } from "./terminal";

/** What a check found within its scope. */
export class Outcome {
  readonly summaries: readonly Summary[];
  /** By file and position, and each once, however many projects share the file. */
  readonly problems: readonly ReportedProblem[];

  constructor(
    private readonly scope: Scope,
    summaries: readonly Summary[],
  ) {
    this.summaries = summaries.filter((summary) => scope.includes(summary));
    const distinct = new Map(
      this.summaries
        .toSorted((a, b) => compareText(a.start, b.start))
        .flatMap(({ problems }) => problems)
        .map((problem) => [
          `${problem.file} ${problem.start.line} ${problem.start.column} ${problem.message}`,
          problem,
        ]),
    );
    this.problems = [...distinct.values()].toSorted(
      (a, b) => compareText(a.file, b.file) || a.start.line - b.start.line || a.start.column - b.start.column,
    );
  }

  get isEmpty(): boolean {
    return this.problems.length === 0 && !this.hasProgram;
  }

  /** Says on standard error what could not be checked. False if there was any such thing. */
  confirmComplete(): boolean {
    const gaps = this.problems.filter(isIncomplete).map(({ file, message }) => `${pathFor(file)}: ${message}`);
    if (gaps.length === 0 && !this.hasProgram)
      gaps.push(t("No executor or entrypoint was found under {0}.", listed(this.scope.paths.map(quoted))));
    for (const gap of gaps) complain(gap);
    return gaps.length === 0;
  }

  private get hasProgram(): boolean {
    return this.summaries.some(({ isProgram }) => isProgram);
  }
}

/** The exit code of a check that found these. With no error but bad syntax, it is not known whether there is one. */
export function verdictOn(problems: readonly Pick<ReportedProblem, "rule">[]): ExitCode {
  const errors = problems.filter(({ rule }) => rule.severity === "error");
  if (errors.length === 0) return EXIT.clean;
  if (!errors.every(isSyntaxError)) return EXIT.problems;
  complain(t("A source has a syntax error, so it could not be checked in full."));
  return EXIT.failed;
}
