import type { Json, JsonObject } from "../base/json";
import type { Span } from "../base/span";

/** An expression, as far as it can be read without running it. Its span includes its wrappers. */
export type Value = Span & Content & { readonly unwrapped?: Span };

export type Content =
  | { readonly kind: "string"; readonly text: string }
  | { readonly kind: "number"; readonly value: number; readonly signed: boolean }
  | { readonly kind: "boolean"; readonly value: boolean }
  | { readonly kind: "null" }
  | { readonly kind: "array"; readonly items: readonly Value[]; readonly tail: number }
  | { readonly kind: "object"; readonly closed: boolean; readonly members: readonly Member[] }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "api"; readonly call: ApiCall }
  | {
      readonly kind: "dynamic";
      readonly form: "call" | "property" | "function" | "spread" | "absent" | "other";
      /** What is spread, frozen or read from, and the property that is read. A fix may look there. */
      readonly operand?: Value;
      readonly property?: string;
    };

export type ValueOf<Kind extends Content["kind"]> = Extract<Value, { kind: Kind }>;
export type StringValue = ValueOf<"string">;
export type ArrayValue = ValueOf<"array">;
export type ObjectValue = ValueOf<"object">;

/** One of a comma-separated list. */
export interface ListEntry extends Span {
  /** Just past its comma; its own end where it has none. */
  readonly tail: number;
}

export interface Member extends ListEntry {
  readonly form: "property" | "shorthand" | "method" | "spread";
  /** Unknown for a spread or a computed key. */
  readonly name: string | undefined;
  readonly key: Span;
  /** A value not yet typed stands on the key. */
  readonly value: Value;
}

export const NAMESPACES: ReadonlySet<string> = new Set(["workflow", "steamharness"]);

/** A call of `workflow.NAME` or `steamharness.NAME`. */
export interface ApiCall extends Span {
  readonly namespace: string;
  readonly name: string;
  readonly member: Span;
  readonly args: readonly Value[];
}

export function bare(value: Value): Span {
  return value.unwrapped ?? value;
}

export function membersOf(value: Value | undefined): readonly Member[] {
  return value?.kind === "object" ? value.members : [];
}

export function itemsOf(value: Value | undefined): readonly Value[] {
  return value?.kind === "array" ? value.items : [];
}

/** Of repeated keys the last counts, as when the code runs. */
export function memberOf(object: Value | undefined, name: string): Member | undefined {
  // The hottest function of a keystroke, hence no callback.
  let found: Member | undefined;
  for (const member of membersOf(object)) if (member.name === name) found = member;
  return found;
}

export function fieldOf(object: Value | undefined, name: string): Value | undefined {
  return memberOf(object, name)?.value;
}

export function stringOf(object: Value | undefined, name: string): StringValue | undefined {
  const value = fieldOf(object, name);
  return value?.kind === "string" ? value : undefined;
}

export function textOf(object: Value | undefined, name: string): string | undefined {
  return stringOf(object, name)?.text;
}

export function numberOf(object: Value | undefined, name: string): number | undefined {
  const value = fieldOf(object, name);
  return value?.kind === "number" ? value.value : undefined;
}

export function booleanOf(object: Value | undefined, name: string): boolean | undefined {
  const value = fieldOf(object, name);
  return value?.kind === "boolean" ? value.value : undefined;
}

export function isStatic(value: Value): boolean {
  return value.kind !== "dynamic" && value.kind !== "name" && value.kind !== "api";
}

/** Whether a spread or a computed key may supply fields that cannot be seen. */
export function hasHiddenMembers(object: Value): boolean {
  return membersOf(object).some((member) => member.name === undefined);
}

/** The static part of a value. */
export function toJson(value: Value | undefined): Json | undefined {
  switch (value?.kind) {
    case "string":
      return value.text;
    case "number":
    case "boolean":
      return value.value;
    case "null":
      return null;
    case "array":
      return value.items.map(toJson).filter((item) => item !== undefined);
    case "object":
      return staticMembers(value);
    default:
      return undefined;
  }
}

export function staticMembers(object: Value): JsonObject {
  return Object.fromEntries(
    membersOf(object).flatMap(({ name, value }) => (name === undefined ? [] : [[name, toJson(value)]])),
  );
}
