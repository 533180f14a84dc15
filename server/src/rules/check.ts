import { cached, memoized, present } from "../base/collections";
import type { Finding, Problem, RuleInfo } from "../base/finding";
import { t } from "../base/messages";
import { childOf, MANIFEST } from "../base/paths";
import { byPlace, type FileId, pointOf, type TextFile } from "../base/text-file";
import { definitionsOf, isEntrypointCall, type Runnable } from "../model/definitions";
import { executorFileOf, sourcesOf } from "../model/entry-code";
import { entriesOf, isRegistering } from "../model/manifest";
import { checkedEntrypointsOf, loadProgram, type Program } from "../model/program";
import type { Files } from "../resolve/files";
import { OLD_ENTRY_TYPE } from "../sdk/manifest";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";
import * as rules from "./all";
import type { Rule } from "./rule";
import { failureOf, ruleFailed } from "./rule-failed";

export const RULES: readonly Rule[] = Object.values(rules);

export interface CheckedFile {
  readonly program?: Program | undefined;
  readonly findings: readonly Finding[];
  /** The files that a manifest leads to. They are to be checked too, wherever they lie. */
  readonly registered?: readonly FileId[];
}

export function checkFile(files: Files, id: FileId): CheckedFile {
  const file = files.read(id);
  if (!file) return { findings: [] };
  if (file.kind === "skipped") return { findings: checkSkipped(file) };
  if (file.kind === "manifest") {
    return { findings: run(file, "manifest", (check) => check(file, files)), registered: filesLedTo(files, file) };
  }
  const own = run(file, "start", (check) => check(file, files));
  const defines = definitionsOf(file).executors.length > 0 || file.facts.calls.some(isEntrypointCall);
  const program = defines ? loadProgram(files, file) : undefined;
  const findings = program ? [...own, ...checkProgram(program)] : own;
  return {
    program,
    findings: distinct(withoutSilenced(findings, program ? sourcesOf(program) : [file])).toSorted(byPlace),
  };
}

function filesLedTo(files: Files, manifest: ManifestFile): FileId[] {
  return entriesOf(files, manifest).flatMap((entry) => {
    const code =
      isRegistering(entry) || entry.body?.type?.text === OLD_ENTRY_TYPE
        ? (executorFileOf(files, entry)?.id ?? entry.body?.file?.id)
        : undefined;
    return present([entry.child && childOf(entry.root, MANIFEST), code]);
  });
}

function checkProgram(program: Program): Finding[] {
  const { file, executors, reached, analyzedFor } = program;
  const checkRunnable = (runnable: Runnable): Finding[] => [
    ...runnable.faults.flatMap((fault) => run(file, "fault", (check) => present([check(fault, runnable, program)]))),
    ...run(file, "runnable", (check) => check(runnable, program)),
  ];
  return [
    run(file, "program", (check) => check(program)),
    ...analyzedFor.map((entry) => run(file, "entry", (check) => check(entry, program))),
    ...executors.flatMap((executor) => [
      checkRunnable(executor),
      run(file, "executor", (check) => check(executor, program)),
    ]),
    // All rules on one entrypoint, while it is in the processor's cache, and then the next.
    ...checkedEntrypointsOf(program).flatMap((entrypoint) => [
      checkRunnable(entrypoint),
      run(file, "entrypoint", (check) => check(entrypoint, program)),
    ]),
    ...(executors.length > 0 ? reached : []).map((other) =>
      other.kind === "source" ? checkSource(other) : checkSkipped(other),
    ),
  ].flat();
}

const checkSkipped = memoized((file: SkippedFile) => run(file, "skipped", (check) => check(file)));
const checkSource = memoized((file: SourceFile) => run(file, "source", (check) => check(file)));

type Hook = Exclude<keyof Rule, keyof RuleInfo>;

const rulesByHook = new Map<Hook, Rule[]>();

function run<H extends Hook>(
  file: TextFile,
  hook: H,
  call: (check: NonNullable<Rule[H]>) => Iterable<Problem>,
): Finding[] {
  const findings: Finding[] = [];
  for (const rule of cached(rulesByHook, hook, () => RULES.filter((each) => each[hook]))) {
    const check = rule[hook];
    try {
      for (const problem of check ? call(check) : [])
        findings.push({ file, rule, ...problem, message: withVerdict(rule, problem) });
    } catch (error) {
      findings.push({ file, rule: ruleFailed, ...failureOf(rule, error) });
    }
  }
  return findings;
}

function withVerdict({ severity, meansUnchecked }: Rule, { message }: Problem): string {
  return severity === "error" && !meansUnchecked
    ? t("{0} SteamHarness refuses a project like this.", message)
    : message;
}

/** Entries may share files, and entrypoints an import. */
function distinct(findings: readonly Finding[]): Finding[] {
  return [
    ...new Map(
      findings.map((finding) => [`${finding.file.id} ${finding.span.start} ${finding.message}`, finding]),
    ).values(),
  ];
}

function withoutSilenced(findings: Finding[], sources: readonly SourceFile[]): Finding[] {
  const silenced = new Set(
    sources.flatMap((file) =>
      file.facts.directives.flatMap(({ start, codes }) =>
        codes.map((code) => `${code} ${pointOf(file, start).line + 1} ${file.id}`),
      ),
    ),
  );
  if (silenced.size === 0) return findings;
  return findings.filter(
    ({ rule, file, span }) => !silenced.has(`${rule.code} ${pointOf(file, span.start).line} ${file.id}`),
  );
}
