import { type Found, resolveName } from "../project/bindings";
import type { Program } from "../project/program";
import type { Value } from "../source/value";

export interface Constant extends Found {
  readonly value: Value;
}

/** The value of the top-level `const` that `reference` names, through aliases, if nothing is seen to change it. */
export function constantBehind({ file, modules }: Program, reference: Value): Constant | undefined {
  const seen = new Set<Value>();
  let at = { file, value: reference };
  while (at.value.kind === "name" && !seen.has(at.value)) {
    seen.add(at.value);
    const found = resolveName(modules, at.file, at.value);
    if (found.kind !== "found") return undefined;
    const { constant, topLevel, value, name } = found.definition;
    const changed = at.file.facts.written.has(at.value.name) || found.file.facts.written.has(name ?? "");
    if (!constant || !topLevel || !value || changed) return undefined;
    if (value.kind !== "name") return { ...found, value };
    at = { file: found.file, value };
  }
  return undefined;
}
