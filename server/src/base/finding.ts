import type { Span } from "./span";
import type { Place, TextFile } from "./text-file";

export type Severity = "error" | "warning";

export interface RuleInfo {
  readonly code: string;
  readonly severity: Severity;
  /** What it asks for and why. It opens the rule's page, in each language. */
  readonly summary: () => string;
  /** Its findings say that something could not be checked, and not that SteamHarness refuses it. */
  readonly meansUnchecked?: boolean;
}

export interface Problem {
  /** Where it is not the file being checked. */
  readonly file?: TextFile;
  readonly span: Span;
  readonly message: string;
  readonly related?: readonly Related[];
  /** Its fixes are offered at the related places too. */
  readonly fixableAtRelated?: boolean;
  /** The one right answer, which keeps the meaning. Fix-all applies it unasked. */
  readonly autofix?: () => Fix | undefined;
  /** For the author to choose from, the likeliest first. */
  readonly fixes?: () => readonly Fix[] | Promise<readonly Fix[]>;
}

export interface Related extends Place {
  readonly message: string;
}

export interface Finding extends Problem {
  readonly rule: RuleInfo;
  readonly file: TextFile;
}

export interface Edit extends Place {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It throws away what the author wrote, so an editor should not pick it unasked. */
  readonly deletes?: boolean;
  /** It may change what the code does, so only the author can pick it. */
  readonly uncertain?: boolean;
}

export function tally(findings: readonly Pick<Finding, "rule">[]): { errors: number; warnings: number } {
  const errors = findings.filter(({ rule }) => rule.severity === "error").length;
  return { errors, warnings: findings.length - errors };
}
