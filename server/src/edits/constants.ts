import { memoized } from "../base/collections";
import { touches } from "../base/span";
import type { Program } from "../model/program";
import { type Found, resolveName } from "../resolve/bindings";
import type { SourceFile } from "../syntax/file";
import { fieldOf, hasHiddenMembers, type Value } from "../syntax/value";

interface Written {
  readonly file: SourceFile;
  readonly value: Value;
}

export interface Constant extends Found {
  readonly value: Value;
}

/** The value of the top-level `const` that a name leads to, through aliases, if nothing is seen to change it. */
export function constantBehind({ modules }: Program, reference: Written): Constant | undefined {
  const seen = new Set<Value>();
  let at = reference;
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

/** The literal that an expression is sure to be: itself, a constant, a frozen object, or a property of one of those. */
export function dataBehind(program: Program, written: Written, steps = 10): Written | undefined {
  const { file, value } = written;
  const follow = (next: Written | undefined): Written | undefined =>
    next && steps > 0 ? dataBehind(program, next, steps - 1) : undefined;
  if (value.kind === "name") {
    const constant = constantBehind(program, written);
    const isExposed =
      constant?.value.kind === "object" &&
      (isHandedOn(file, value.name) || isHandedOn(constant.file, constant.definition.name));
    return isExposed ? undefined : follow(constant);
  }
  if (value.kind !== "dynamic") return written;
  const operand = value.operand && follow({ file, value: value.operand });
  if (!operand || value.property === undefined) return operand;
  const field = hasHiddenMembers(operand.value) ? undefined : fieldOf(operand.value, value.property);
  return follow(field && { file: operand.file, value: field });
}

const handedOn = memoized(({ text, facts }: SourceFile) => {
  const uses = [...text.matchAll(/[=(,]\s*([\p{ID_Continue}$]+)\s*(?=[,);\r\n])/gu)];
  return new Set(
    uses.filter(({ index }) => !facts.imports.some((statement) => touches(statement, index))).map(([, name]) => name),
  );
});

/** Whether an object may be assigned or passed, and so changed under another name. A false alarm costs only an autofix. */
function isHandedOn(file: SourceFile, name: string | undefined): boolean {
  return handedOn(file).has(name);
}
