// Which code of a body can run after which.

import { present } from "../base/collections";
import { type Arm, type Code, type CodeOf, partsOf } from "./body";

/** How `code` ends on every path through it, if the code after it can never run. */
export function exitOf(code: Code | undefined): CodeOf<"exit">["form"] | undefined {
  if (code?.kind === "exit") return code.form;
  if (code?.kind === "block") return code.parts.map(exitOf).find((exit) => exit !== undefined);
  if (code?.kind !== "choice" || code.form !== "if" || code.arms.at(-1)?.test) return undefined;
  const exits = code.arms.map(({ body }) => exitOf(body));
  return exits.includes(undefined) ? undefined : exits[0];
}

export function reachableParts(code: Code): readonly Code[] {
  const parts = partsOf(code);
  const last = code.kind === "block" ? parts.findIndex((part) => exitOf(part) !== undefined) : -1;
  return last < 0 ? parts : parts.slice(0, last + 1);
}

export interface Path {
  readonly arm: Arm;
  /** Several where empty cases stand above it. */
  readonly tests: readonly Code[];
  /** Several where a case falls through to the next. */
  readonly bodies: readonly Code[];
}

/** Falling through is followed one case far, so that a long `switch` is not repeated in each of its cases. */
export function pathsOf({ form, arms }: CodeOf<"choice">): Path[] {
  const paths: Path[] = [];
  let tests: Code[] = [];
  const isLabel = (arm: Arm): boolean => form === "switch" && arm.test !== undefined && partsOf(arm.body).length === 0;
  const filled = arms.filter((arm) => !isLabel(arm));
  for (const arm of arms) {
    if (arm.test) tests.push(arm.test);
    if (isLabel(arm)) continue;
    const next = form === "switch" && !exitOf(arm.body) ? filled[paths.length + 1] : undefined;
    paths.push({ arm, tests, bodies: present([arm.body, next?.body]) });
    tests = [];
  }
  return paths;
}
