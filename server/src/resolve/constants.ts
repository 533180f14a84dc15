// What SteamHarness calls constant, and so evaluates, in a bot.

import { cached, present } from "../base/collections";
import { MAX_NESTING } from "../base/limits";
import type { Span } from "../base/span";
import type { SourceFile } from "../syntax/file";
import type { Definition } from "../syntax/scope";
import type { Member, Value } from "../syntax/value";

/** The value with each name written out, or the first part of it that is not constant. */
export type Evaluated = { readonly value: Value | undefined; readonly size?: number } | { readonly culprit: Span };

/** Constants that each name the one before twice would double at every step. No real bot comes near this many parts. */
const MOST_PARTS = 1_000_000;

const evaluated = new WeakMap<Definition, Evaluated>();

/** `undefined` is constant too, and has no value. */
export function evaluate(file: SourceFile, value: Value, depth = 0): Evaluated {
  const culprit = { culprit: value };
  if (depth > MAX_NESTING) return culprit;
  switch (value.kind) {
    case "name": {
      if (value.name === "undefined") return { value: undefined };
      const binding = file.facts.topLevel.get(value.name);
      if (binding?.kind !== "definition" || !binding.value || binding.value.end > value.start) return culprit;
      const written = binding.value;
      const result = cached(evaluated, binding, () => evaluate(file, written, depth + 1));
      return "culprit" in result ? culprit : result;
    }
    case "array": {
      const items = value.items.map((item) => evaluate(file, item, depth + 1));
      return madeOf(items, { ...value, items: present(items.map(valueOf)) });
    }
    case "object": {
      const parts = value.members.map((member) =>
        member.name === undefined ? { culprit: member } : evaluate(file, member.value, depth + 1),
      );
      const members = value.members.flatMap((member, index): Member[] => {
        const inner = valueOf(parts[index]);
        return inner ? [{ ...member, value: inner }] : [];
      });
      return madeOf(parts, { ...value, members });
    }
    case "number":
      return value.signed ? culprit : { value };
    case "dynamic":
      return value.joined === undefined
        ? culprit
        : { value: { start: value.start, end: value.end, kind: "string", text: value.joined } };
    case "api":
      return culprit;
    default:
      return { value };
  }
}

export function valueOf(result: Evaluated | undefined): Value | undefined {
  return result && "value" in result ? result.value : undefined;
}

function madeOf(parts: readonly Evaluated[], value: Value): Evaluated {
  let size = 1;
  for (const part of parts) {
    if ("culprit" in part) return part;
    size += part.size ?? 1;
  }
  return size > MOST_PARTS ? { culprit: value } : { value, size };
}
