import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { Rule } from "./rule";

/** It has no check of its own: `check.ts` reports under it. */
export const ruleFailed: Rule = {
  code: "rule-failed",
  severity: "error",
  meansUnchecked: true,
  summary: () =>
    t(
      "A rule that fails is reported, so that what it would have found never passes in silence. The other rules still run.",
    ),
};

export function failureOf({ code }: Rule, error: unknown): Problem {
  return {
    span: { start: 0, end: 0 },
    message: t(
      "Not checked: the rule {0} failed with {1}. This is a fault in Entrypoint Lens.",
      code,
      quoted(String(error)),
    ),
  };
}
