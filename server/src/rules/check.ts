import { memoized } from "../collections";
import type { Files } from "../project/files";
import { type Program, sourcesOf } from "../project/program";
import { byPlace, type ManifestFile, pointOf, type SkippedFile, type SourceFile, type TextFile } from "../source/file";
import * as rules from "./all";
import type { Finding, Problem, Rule } from "./rule";

export const RULES: readonly Rule[] = Object.values(rules);

const ENTRYPOINT_RULES = RULES.filter((rule) => rule.entrypoint);

export function checkProgram(program: Program): Finding[] {
  const { file, entrypoints, executors, reached } = program;
  const findings = [
    run(file, (rule) => rule.program?.(program)),
    ...executors.map((executor) => run(file, (rule) => rule.executor?.(executor, program))),
    // All rules on one entrypoint, while it is in the processor's cache, and then the next.
    ...entrypoints.map((entrypoint) => run(file, (rule) => rule.entrypoint?.(entrypoint, program), ENTRYPOINT_RULES)),
    ...reached.map((other) => (other.kind === "source" ? checkSource(other) : checkSkipped(other))),
  ];
  return withoutSilenced(findings.flat(), sourcesOf(program)).toSorted(byPlace);
}

export function checkManifest(manifest: ManifestFile, files: Files): Finding[] {
  return run(manifest, (rule) => rule.manifest?.(manifest, files));
}

export const checkSkipped = memoized((file: SkippedFile) => run(file, (rule) => rule.skipped?.(file)));

const checkSource = memoized((file: SourceFile) => run(file, (rule) => rule.source?.(file)));

function run(file: TextFile, check: (rule: Rule) => Iterable<Problem> | undefined, among = RULES): Finding[] {
  const findings: Finding[] = [];
  for (const rule of among) {
    for (const problem of check(rule) ?? []) findings.push({ file, rule, ...problem });
  }
  return findings;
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
