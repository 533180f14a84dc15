import { cached, memoized, repeats } from "../base/collections";
import type { Program } from "../model/program";
import { type Found, resolveName } from "../resolve/bindings";
import type { Written } from "../resolve/values";
import { bindingAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { bare, fieldOf, hasHiddenMembers, type Value, type ValueOf } from "../syntax/value";
import { codeIn } from "./comments";
import { isIntact } from "./intact";

export interface Constant extends Found {
  readonly value: Value;
}

/** A value as it was first written. It still holds only if nothing has changed the objects that it was read from. */
export interface Data extends Written {
  readonly holders: readonly Constant[];
}

export type Literal = ValueOf<"string" | "number" | "boolean">;

/** Constants may refer to each other in a circle, or double at each step. */
const MOST_STEPS = 1000;

/** The value of the top-level `const` that a name leads to, through aliases and imports. */
export function constantBehind(program: Program, reference: Written): Constant | undefined {
  let at = reference;
  for (let steps = 0; at.value.kind === "name" && steps < MOST_STEPS; steps++) {
    const found = resolveName(program.modules, at.file, at.value);
    if (found.kind !== "found" || !comesFromIntactFiles(program, at.file, at.value)) return undefined;
    const { constant, topLevel, value, name = "" } = found.definition;
    if (!constant || !topLevel || !value || declaredTwice(found.file).has(name)) return undefined;
    if (value.kind !== "name") return { ...found, value };
    at = { file: found.file, value };
  }
  return undefined;
}

/** The string, number or boolean that an expression is certain to be, whatever else the program does. */
export function literalBehind(program: Program, written: Written, budget = { steps: MOST_STEPS }): Literal | undefined {
  const { file, value } = constantBehind(program, written) ?? written;
  if (value.kind === "string" || value.kind === "number" || value.kind === "boolean") return value;
  if (value.kind !== "dynamic" || budget.steps-- <= 0) return undefined;
  const parts = value.parts?.map((part) => literalBehind(program, { file, value: part }, budget));
  const texts = parts?.map((part) => (part?.kind === "string" ? part.text : undefined));
  const text = value.joined ?? (texts?.includes(undefined) ? undefined : texts?.join(""));
  return text === undefined ? undefined : { kind: "string", start: value.start, end: value.end, text };
}

/** Follows names, properties, spreads and `Object.freeze` to what was written. */
export function dataBehind(program: Program, written: Written, steps = 10): Data | undefined {
  const { file, value } = written;
  const follow = (next: Written | undefined, holders: readonly Constant[] = []): Data | undefined => {
    const data = next && steps > 0 ? dataBehind(program, next, steps - 1) : undefined;
    return data && { ...data, holders: [...holders, ...data.holders] };
  };
  const literal = literalBehind(program, written);
  if (literal) return { file, value: literal, holders: [] };
  if (value.kind === "name") {
    const constant = constantBehind(program, written);
    return constant && follow(constant, [constant]);
  }
  if (value.kind !== "dynamic") return { file, value, holders: [] };
  const operand = value.form === "spread" || value.form === "property" ? value.operand : frozenIn(file, value);
  const owner = operand && follow({ file, value: operand });
  if (!owner || value.property === undefined) return owner;
  const field = hasHiddenMembers(owner.value) ? undefined : fieldOf(owner.value, value.property);
  return follow(field && { file: owner.file, value: field }, owner.holders);
}

/** The only argument of a call of the real `Object.freeze`. */
export function frozenIn(file: SourceFile, value: Value): Value | undefined {
  const operand = value.kind === "dynamic" && value.form === "call" ? value.operand : undefined;
  if (!operand || bindingAt(file.facts, "Object", value.start)) return undefined;
  return /^[\s,]*\)$/.test(codeIn(file, { start: operand.end, end: bare(value).end })) ? operand : undefined;
}

/** A syntax error that the parser does not report, as when both sides of a merge were kept. */
const declaredTwice = memoized(({ facts }: SourceFile) => {
  const variables = facts.declarations.filter(({ scope, kind }) => scope === 0 && kind === "variable");
  return new Set(repeats(variables, ({ name }) => name).map(({ item }) => item.name));
});

const verdicts = memoized((_program: Program) => new Map<SourceFile, { intact: boolean }>());

/** An import may pass through any file that its module reaches. */
function comesFromIntactFiles(program: Program, file: SourceFile, { name, start }: ValueOf<"name">): boolean {
  const binding = bindingAt(file.facts, name, start);
  const target = binding?.kind === "import" ? program.modules.target(file, binding.specifier) : undefined;
  if (target?.kind !== "source") return true;
  const judge = (): { intact: boolean } => ({ intact: program.modules.reachedFrom(target).every(isIntact) });
  return cached(verdicts(program), target, judge).intact;
}
