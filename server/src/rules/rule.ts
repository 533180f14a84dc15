import type { Problem, RuleInfo } from "../base/finding";
import type { Entrypoint, Executor } from "../model/definitions";
import type { Program } from "../model/program";
import type { Files } from "../resolve/files";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";

/** A rule implements the checks that it needs. */
export interface Rule extends RuleInfo {
  /** Sees one source alone, and runs again only when that source changes. */
  readonly source?: (file: SourceFile) => Iterable<Problem>;
  /** Sees each `defineEntrypoint` call, listed or not. */
  readonly entrypoint?: (entrypoint: Entrypoint, program: Program) => Iterable<Problem>;
  readonly executor?: (executor: Executor, program: Program) => Iterable<Problem>;
  readonly program?: (program: Program) => Iterable<Problem>;
  readonly manifest?: (manifest: ManifestFile, files: Files) => Iterable<Problem>;
  readonly skipped?: (file: SkippedFile) => Iterable<Problem>;
}
