// Which problems say that a check fell short, rather than that the project is wrong.

import type { RuleInfo } from "./finding";

interface OfRule {
  readonly rule: Pick<RuleInfo, "code" | "meansUnchecked">;
}

/** A source was read only as far as it could be. */
export function isSyntaxError({ rule }: OfRule): boolean {
  return rule.code === "syntax-error";
}

/** Something was not checked at all. */
export function isIncomplete(problem: OfRule): boolean {
  return problem.rule.meansUnchecked === true && !isSyntaxError(problem);
}
