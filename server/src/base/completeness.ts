// Which problems say that a check fell short, rather than that the project is wrong.

interface Coded {
  readonly rule: { readonly code: string };
}

/** Something was not checked at all. */
export function isIncomplete({ rule }: Coded): boolean {
  return rule.code === "file-skipped" || rule.code === "rule-failed";
}

/** A source was read only as far as it could be. */
export function isSyntaxError({ rule }: Coded): boolean {
  return rule.code === "syntax-error";
}
