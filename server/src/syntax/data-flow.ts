// Where a value goes within one body.

import { type Code, type CodeOf, type FunctionCode, localAt, type Pattern, usesOfLocal } from "./body";
import { bodyAt } from "./facts";
import type { SourceFile } from "./file";

export function parentOf({ facts }: SourceFile, code: Code): Code | undefined {
  return bodyAt(facts, code.start)?.parents.get(code);
}

/** The uses of the variable that a pattern binds. Undefined unless it is one name that keeps its first value. */
export function usesOfPattern(file: SourceFile, { name, start }: Pattern): readonly CodeOf<"name">[] | undefined {
  const body = bodyAt(file.facts, start);
  const uses = body && name !== undefined && localAt(body, name, start) ? usesOfLocal(body, name, start) : undefined;
  return uses?.some((use) => isAssignedTo(file, use)) ? undefined : uses;
}

/** By itself, or inside a pattern as in `({ a: x } = value)`. */
export function isAssignedTo(file: SourceFile, code: Code): boolean {
  let target = code;
  let parent = parentOf(file, code);
  for (; parent?.kind === "other" || parent?.kind === "array"; parent = parentOf(file, parent)) target = parent;
  return parent?.kind === "assign" && parent.target === target;
}

/** Each place at which the value of `code` is put to use, past the local variables that only hold it. */
export function destinationsOf(file: SourceFile, code: Code): Code[] {
  const found: Code[] = [];
  const holders = new Set([code]);
  for (const holder of holders) {
    const parent = parentOf(file, holder);
    const uses =
      parent?.kind === "declare" && parent.value === holder ? usesOfPattern(file, parent.pattern) : undefined;
    if (
      parent?.kind === "logic" &&
      parent.operator !== "&&" &&
      parent.left === holder &&
      parentOf(file, parent)?.kind === "declare"
    )
      holders.add(parent);
    else if (!uses) found.push(holder);
    for (const use of uses ?? []) holders.add(use);
  }
  return found;
}

/** The call of `code.method(…)`, if that is how `code` is used. */
export function methodCallOn(file: SourceFile, code: Code, method: string): CodeOf<"call"> | undefined {
  const read = parentOf(file, code);
  const isMethod =
    read?.kind === "read" && read.object === code && read.key.kind === "text" && read.key.text === method;
  const call = isMethod ? parentOf(file, read) : undefined;
  return call?.kind === "call" && call.callee === read ? call : undefined;
}

/** Every call of a function that is declared inside a body. Undefined if it is also used in some other way. */
export function localCallsOf(file: SourceFile, code: FunctionCode): CodeOf<"call">[] | undefined {
  const parent = parentOf(file, code);
  const name = parent?.kind === "declare" ? parent.pattern : code.name;
  const uses = parent && name && usesOfPattern(file, name);
  const calls = uses?.flatMap((use) => {
    const call = parentOf(file, use);
    return call?.kind === "call" && call.callee === use ? [call] : [];
  });
  return calls?.length === uses?.length ? calls : undefined;
}

/** The `!`, `if`, `?:`, loop, `&&` or `Boolean(…)` that asks only whether `code` is true. */
export function truthTestOf(file: SourceFile, code: Code): Code | undefined {
  const parent = parentOf(file, code);
  switch (parent?.kind) {
    case "not":
      return truthTestOf(file, parent) ?? parent;
    case "choice":
      return parent.form !== "switch" && parent.arms.some(({ test }) => test === code) ? parent : undefined;
    case "loop":
      return parent.test === code ? parent : undefined;
    case "call":
      return parent.callee.kind === "name" && parent.callee.name === "Boolean" && parent.args[0] === code
        ? (truthTestOf(file, parent) ?? parent)
        : undefined;
    case "logic": {
      // `a || "false"` and `a ?? b` hand the value on.
      const outer = truthTestOf(file, parent);
      return outer ?? (parent.operator === "&&" && parent.left === code ? parent : undefined);
    }
    default:
      return undefined;
  }
}

/** `code` with the `&&`, `||` and `!` that make one condition of it. */
export function conditionAround(file: SourceFile, code: Code): Code {
  let whole = code;
  for (
    let parent = parentOf(file, code);
    parent?.kind === "logic" || parent?.kind === "not";
    parent = parentOf(file, parent)
  )
    whole = parent;
  return whole;
}
