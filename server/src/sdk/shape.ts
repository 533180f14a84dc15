import { memoized } from "../base/collections";
import type { JsonObject } from "../base/json";
import type { Need } from "./needs";

/** The keys of one kind of object. These tables drive the rules, completion, hover, the JSON Schema and the report. */
export type Shape = ReadonlyMap<string, Field> & Traits;

/** The part of a project that an object belongs to. It decides which rule reports a fault. */
export type Subject = "entrypoint" | "group" | "param" | "tool" | "conversation" | "bot" | "manifest" | "preset";

export interface Traits {
  readonly subject: Subject;
  /** What a message calls it. A function, like every text here, since the locale is not known when the tables load. */
  readonly noun: () => string;
  /** What becomes of a key that is not listed. Where this is left out, such keys may well have a use. */
  readonly otherKeys?: "refused" | "ignored";
  readonly refusesSpread?: boolean;
  /** Without a readable value for this key, SteamHarness passes over the whole object. */
  readonly namedBy?: string;
  /** A string may stand for an object that has this key alone. */
  readonly shortFor?: string;
  /** The shapes that take this one's place, by the text under `key`. Without `otherwise`, any other text is refused. */
  readonly cases?: { readonly key: string; readonly shapes: ReadonlyMap<string, Shape>; readonly otherwise?: Shape };
  readonly variants?: readonly Variant[];
  /** What the keys must meet together. */
  readonly whole?: Need;
}

/**
 * How literally a value must be written for SteamHarness to read it.
 * - `naked`: a literal with no parentheses, `as`, `satisfies` or `!` round it.
 * - `literal`: a literal, with or without those.
 * - `named`: that, or the name of a top-level `const` that is one.
 * - `constant`: made of literals and of earlier top-level variables that are constant themselves.
 */
export type Literalness = "naked" | "literal" | "named" | "constant";

export interface Field {
  /** As TypeScript would write it. This also says which kind of literal it is. */
  readonly type: string;
  readonly describe: () => string;
  readonly required?: boolean;
  /** Left out for code, which SteamHarness only runs. */
  readonly reads?: Literalness;
  /** What SteamHarness does with a value that it cannot read. It refuses it, unless this says otherwise. */
  readonly unread?: "dropped" | "ignored";
  /** What a value counts as when it is absent or unread. */
  readonly fallback?: string;
  /** A shorthand or a method is refused too, where otherwise it would go unseen. */
  readonly anyForm?: boolean;
  /** The key is not seen in quotes. */
  readonly bareKey?: boolean;
  /** It is looked for only when the module loads, so a spread may supply it. */
  readonly atLoad?: boolean;
  /** What is inside it must be constant. */
  readonly constant?: boolean;
  /** It is listed only to be checked, and is not to be offered. */
  readonly unwanted?: boolean;
  /** The strings that it, or each of its items, is meant to be. */
  readonly values?: readonly string[];
  /** The shape of its object, or of each of its items. */
  readonly shape?: Shape;
  readonly needs?: readonly Need[];
  readonly eachNeeds?: readonly Need[];
  /** Its items must differ: themselves, or in this key. */
  readonly distinct?: true | string;
}

/** What SteamHarness demands of the objects of a shape that are of one sort. */
export interface Variant {
  readonly noun: () => string;
  /** The key that makes an object one of this sort, if it is one. It answers for whatever is missing. */
  readonly trigger: (data: JsonObject, has: (key: string) => boolean) => string | undefined;
  /** The first need that a key fails is the one reported. */
  readonly needs: readonly (readonly [key: string, need: Need])[];
  /** Where no object of this sort may stand here at all: what to say. */
  readonly refusal?: () => string;
}

/** A trigger's answer where no one key is the cause. */
export const WHOLE = "";

export function shape(traits: Traits, fields: Readonly<Record<string, Field>>): Shape {
  return Object.assign(new Map(Object.entries(fields)), traits);
}

/** A key that is refused, whatever its value. */
export function refused(why: () => string): Field {
  return { type: "never", unwanted: true, describe: why };
}

export const requiredFields = memoized((fields: Shape): readonly string[] =>
  [...fields].flatMap(([name, { required }]) => (required ? [name] : [])),
);

export type LiteralKind = "string" | "number" | "boolean" | "array" | "object";

/** Undefined where any kind will do. */
export function kindOf({ type, shape: inner }: Pick<Field, "type" | "shape">): LiteralKind | undefined {
  if (type === "string" || type === "number" || type === "boolean") return type;
  if (type.endsWith("[]")) return "array";
  return inner || type.startsWith("Record<") ? "object" : undefined;
}

/** An item of a list, as a field of its own. */
export const itemOf = memoized((list: Field): Field => ({ ...list, type: list.type.slice(0, -"[]".length) }));
