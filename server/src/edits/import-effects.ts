// TypeScript drops an import whose names are all unused, and with it whatever loading that file does.

import { memoized } from "../base/collections";
import { textAt } from "../base/text-file";
import type { Program } from "../model/program";
import { bindingAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { itemsOf, membersOf, type Value } from "../syntax/value";
import { literalBehind } from "./constants";

/** Whether writing out the constants in `value` could end the last use of a file that does more than declare things. */
export function mayDropEffects(program: Program, value: Value): boolean {
  const { file, modules } = program;
  if (value.kind === "dynamic") return value.parts?.some((part) => mayDropEffects(program, part)) ?? false;
  const binding = value.kind === "name" ? bindingAt(file.facts, value.name, value.start) : undefined;
  if (binding?.kind !== "import" || /\.[cm]?jsx?$/.test(file.id)) return false;
  const target = modules.target(file, binding.specifier);
  if (target.kind !== "source" || keptImports(program).has(binding.specifier)) return false;
  return modules.reachedFrom(target).some((other) => other.kind === "skipped" || effectsOf(other).length > 0);
}

/** The specifiers that are imported for their effects, or for something that no fix writes out. */
const keptImports = memoized((program: Program) => {
  const { file } = program;
  const isLasting = (name: string): boolean => {
    const binding = file.facts.topLevel.get(name);
    const value: Value = { kind: "name", name, start: file.text.length, end: file.text.length };
    return binding?.kind === "import" && !binding.typeOnly && !literalBehind(program, { file, value });
  };
  const kept = file.facts.imports.filter(({ whole, named, braces }) =>
    whole === undefined ? !braces || named.some(({ local }) => isLasting(local)) : isLasting(whole),
  );
  return new Set(kept.map(({ specifier }) => specifier));
});

const DECLARING_WORD = /^(?:import(?!\s*["'(])|export|const|let|var|(?:async )?function|type|interface|declare)\b/;

/** The statements that are no declaration, and the initial values that take more than writing them down. */
const effectsOf = memoized((file: SourceFile) => {
  const { statements, topLevel, exports } = file.facts;
  const definitions = [...topLevel.values(), ...exports.values()].filter((link) => link.kind === "definition");
  return [
    ...statements.filter((statement) => !DECLARING_WORD.test(textAt(file, statement))),
    ...definitions.filter(({ value }) => !value || isComputed(value)),
  ];
});

function isComputed(value: Value): boolean {
  if (value.kind === "api") return value.call.args.some(isComputed);
  if (value.kind === "dynamic") return value.parts?.some(isComputed) ?? value.form !== "function";
  return [...itemsOf(value), ...membersOf(value).map((member) => member.value)].some(isComputed);
}
