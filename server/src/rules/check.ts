import { memoized } from "../base/collections";
import type { Finding, Problem } from "../base/finding";
import { byPlace, type FileId, pointOf, type TextFile } from "../base/text-file";
import { definitionsOf, isEntrypointCall } from "../model/definitions";
import { entriesOf } from "../model/manifest";
import { loadProgram, type Program, sourcesOf } from "../model/program";
import type { Files } from "../resolve/files";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";
import * as rules from "./all";
import type { Rule } from "./rule";

export const RULES: readonly Rule[] = Object.values(rules);

const ENTRYPOINT_RULES = RULES.filter((rule) => rule.entrypoint);

export interface CheckedFile {
  readonly program?: Program | undefined;
  readonly findings: readonly Finding[];
  /** The files that a manifest leads to. They are to be checked too, wherever they lie. */
  readonly registered?: readonly FileId[];
}

export function checkFile(files: Files, id: FileId): CheckedFile {
  const file = files.read(id);
  if (file?.kind === "skipped") return { findings: checkSkipped(file) };
  if (file?.kind === "manifest")
    return {
      findings: checkManifest(file, files),
      registered: entriesOf(files, file).flatMap(({ body }) => body?.file?.id ?? []),
    };
  if (!file || (definitionsOf(file).executors.length === 0 && !file.facts.calls.some(isEntrypointCall)))
    return { findings: [] };
  const program = loadProgram(files, file);
  return { program, findings: checkProgram(program) };
}

function checkProgram(program: Program): Finding[] {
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

function checkManifest(manifest: ManifestFile, files: Files): Finding[] {
  return run(manifest, (rule) => rule.manifest?.(manifest, files));
}

const checkSkipped = memoized((file: SkippedFile) => run(file, (rule) => rule.skipped?.(file)));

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
