import type { Problem, RuleInfo } from "../base/finding";
import type { Entrypoint, Executor, Runnable } from "../model/definitions";
import type { EntryCode } from "../model/entry-code";
import type { Fault } from "../model/fault";
import type { Program } from "../model/program";
import type { Files } from "../resolve/files";
import type { ManifestFile, SkippedFile, SourceFile } from "../syntax/file";

/** A rule implements the checks that it needs. */
export interface Rule extends RuleInfo {
  /** Sees one source of a project alone, and runs again only when that source changes. */
  readonly source?: (file: SourceFile) => Iterable<Problem>;
  /** Sees each source that mentions a definition, even where none is found in it. */
  readonly start?: (file: SourceFile, files: Files) => Iterable<Problem>;
  /** Sees each way in which an executor or an entrypoint departs from its shape. */
  readonly fault?: (fault: Fault, owner: Runnable, program: Program) => Problem | undefined;
  /** Sees each `defineEntrypoint` call. In a registered project, only the listed ones. */
  readonly entrypoint?: (entrypoint: Entrypoint, program: Program) => Iterable<Problem>;
  readonly executor?: (executor: Executor, program: Program) => Iterable<Problem>;
  /** Sees what both of those see. */
  readonly runnable?: (runnable: Runnable, program: Program) => Iterable<Problem>;
  /** Sees each entry for which SteamHarness's current release analyzes the program. */
  readonly entry?: (entry: EntryCode, program: Program) => Iterable<Problem>;
  readonly program?: (program: Program) => Iterable<Problem>;
  readonly manifest?: (manifest: ManifestFile, files: Files) => Iterable<Problem>;
  readonly skipped?: (file: SkippedFile) => Iterable<Problem>;
}
