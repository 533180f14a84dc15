// What a report needs of an analysis, as plain data that can be kept between runs.

import type { Finding, Related, RuleInfo } from "../base/finding";
import { type FileId, linesOf, type Place, type Point, pointOf } from "../base/text-file";
import { autofixesFor } from "../fixes/offers";
import { analyse, type Analysis, projectsOf, TrackedFiles } from "./analysis";
import type { WorkspaceFiles } from "./workspace-files";

export interface Remark {
  readonly file: FileId;
  readonly start: Point;
  readonly end: Point;
  readonly message: string;
}

/** The first line of a problem, cut where the problem begins and ends. */
export interface SourceLine {
  readonly before: string;
  readonly fault: string;
  readonly after: string;
}

export interface ReportedProblem extends Remark {
  readonly rule: Pick<RuleInfo, "code" | "severity" | "meansUnchecked">;
  readonly related: readonly Remark[];
  /** Undefined for a problem of a whole file. */
  readonly line: SourceLine | undefined;
  readonly isFixable: boolean;
}

export interface Summary extends Pick<Analysis, "start" | "registered" | "reads" | "searches"> {
  /** Whether the start file defines an executor or an entrypoint. */
  readonly isProgram: boolean;
  readonly projects: number;
  /** How many of those no manifest registers. */
  readonly loose: number;
  readonly entrypoints: number;
  readonly problems: readonly ReportedProblem[];
}

/** Characters kept on each side of a fault, so that a minified line does not fill the screen. */
const REACH = 80;

export function summaryAt(files: WorkspaceFiles, start: FileId, withFixes: boolean): Summary {
  const tracked = new TrackedFiles(files);
  const summary = summarize(analyse(files, start, tracked), withFixes);
  // A fix may read more than its rule did.
  return { ...summary, reads: [...tracked.reads], searches: [...tracked.searches.values()] };
}

/** Finding out what is fixable means working out the fixes, so it is done only `withFixes`. */
export function summarize(analysis: Analysis, withFixes: boolean): Summary {
  const { start, registered, reads, searches, program, findings } = analysis;
  const projects = projectsOf(analysis);
  return {
    start,
    registered,
    reads,
    searches,
    isProgram: program !== undefined,
    projects: projects.length,
    loose: program?.registered ? 0 : projects.length,
    entrypoints: projects.reduce((sum, { executor }) => sum + executor.elements.length, 0),
    problems: findings.map((finding) => problemOf(finding, withFixes)),
  };
}

function problemOf(finding: Finding, withFixes: boolean): ReportedProblem {
  const { rule, related = [], span } = finding;
  return {
    ...remarkOf(finding),
    rule: { code: rule.code, severity: rule.severity, meansUnchecked: rule.meansUnchecked },
    related: related.map(remarkOf),
    line: span.end > 0 ? lineOf(finding) : undefined,
    isFixable: withFixes && autofixesFor([finding]).length > 0,
  };
}

function remarkOf({ file, span, message }: Related): Remark {
  return { file: file.id, start: pointOf(file, span.start), end: pointOf(file, span.end), message };
}

function lineOf({ file, span }: Place): SourceLine {
  const { line, column } = pointOf(file, span.start);
  const lineEnd = linesOf(file).offsetAt({ line: line - 1, character: Number.MAX_SAFE_INTEGER });
  const end = Math.min(span.end, lineEnd, span.start + REACH);
  return {
    before: file.text.slice(span.start - Math.min(column - 1, REACH), span.start),
    fault: file.text.slice(span.start, end),
    after: file.text.slice(end, Math.min(lineEnd, end + REACH)),
  };
}
