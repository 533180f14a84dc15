import { memoized } from "../collections";
import type { Files } from "../project/files";
import { type Program, sourcesOf } from "../project/program";
import { type ManifestFile, pointOf, type SkippedFile, type SourceFile, type TextFile } from "../source/file";
import * as rules from "./all";
import type { Finding, Problem, Rule } from "./rule";

export const RULES: readonly Rule[] = Object.values(rules);

export function checkProgram(program: Program): Finding[] {
  const { file, entrypoints, executors, reached } = program;
  const own = run(file, function* (rule) {
    if (rule.executor) for (const executor of executors) yield* rule.executor(executor, program);
    if (rule.entrypoint) for (const entrypoint of entrypoints) yield* rule.entrypoint(entrypoint, program);
    if (rule.program) yield* rule.program(program);
  });
  const findings = [
    own,
    ...reached.map((other) => (other.kind === "source" ? checkSource(other) : checkSkipped(other))),
  ].flat();
  const silenced = new Map<TextFile, ReadonlySet<string>>(
    sourcesOf(program)
      .filter(({ facts }) => facts.directives.length > 0)
      .map((source) => [source, silencedIn(source)]),
  );
  return findings.filter(
    (finding) =>
      !silenced.get(finding.file)?.has(`${pointOf(finding.file, finding.span.start).line} ${finding.rule.code}`),
  );
}

export function checkManifest(manifest: ManifestFile, files: Files): Finding[] {
  return run(manifest, (rule) => rule.manifest?.(manifest, files) ?? []);
}

export const checkSkipped = memoized((file: SkippedFile) => run(file, (rule) => rule.skipped?.(file) ?? []));

const checkSource = memoized((file: SourceFile) => run(file, (rule) => rule.source?.(file) ?? []));

const silencedIn = memoized((file: SourceFile) => {
  const pairs = file.facts.directives.flatMap(({ start, codes }) =>
    codes.map((code) => `${pointOf(file, start).line + 1} ${code}`),
  );
  return new Set(pairs);
});

function run(file: TextFile, check: (rule: Rule) => Iterable<Problem>): Finding[] {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    for (const problem of check(rule)) findings.push({ file, rule, ...problem });
  }
  return findings;
}
