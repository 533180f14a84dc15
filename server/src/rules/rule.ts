import type { Fix } from "../edits/edit";
import type { Entrypoint, Executor } from "../project/definitions";
import type { Files } from "../project/files";
import type { Program } from "../project/program";
import type { ManifestFile, Place, SkippedFile, SourceFile, TextFile } from "../source/file";
import type { Span } from "../source/span";

export type Severity = "error" | "warning";

/** A rule implements the checks that it needs. */
export interface Rule {
  readonly code: string;
  readonly severity: Severity;
  /** What it asks for and why. It opens the rule's page, in each language. */
  readonly summary: () => string;
  /** Sees one source alone, and runs again only when that source changes. */
  readonly source?: (file: SourceFile) => Iterable<Problem>;
  /** Sees each `defineEntrypoint` call, listed or not. */
  readonly entrypoint?: (entrypoint: Entrypoint, program: Program) => Iterable<Problem>;
  readonly executor?: (executor: Executor, program: Program) => Iterable<Problem>;
  readonly program?: (program: Program) => Iterable<Problem>;
  readonly manifest?: (manifest: ManifestFile, files: Files) => Iterable<Problem>;
  readonly skipped?: (file: SkippedFile) => Iterable<Problem>;
}

export interface Problem {
  /** Where it is not the file being checked. */
  readonly file?: TextFile;
  readonly span: Span;
  readonly message: string;
  readonly related?: readonly Related[];
  /** The one right answer, which keeps the meaning. Fix-all applies it unasked. */
  readonly autofix?: () => Fix | undefined;
  /** For the author to choose from, the likeliest first. */
  readonly fixes?: () => readonly Fix[] | Promise<readonly Fix[]>;
}

export interface Related extends Place {
  readonly message: string;
}

export interface Finding extends Problem {
  readonly rule: Rule;
  readonly file: TextFile;
}
