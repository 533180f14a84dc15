import type { Span } from "../base/span";

/** The parts of a file in which brackets, quotes and slashes are only text. Each list is in source order. */
export interface Prose {
  /** A shebang counts as one. */
  readonly comments: readonly Span[];
  /** Strings, the pieces of templates, regular expressions and the text of JSX. */
  readonly literals: readonly Span[];
}
