import { groupBy, memoized } from "../base/collections";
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
      readonly form: "call" | "property" | "function" | "spread" | "await" | "absent" | "other";
      /** What is spread, frozen, awaited or read from, and the property that is read. */
      readonly operand?: Value | undefined;
      readonly property?: string;
      /** The result of `.join` on an array of string literals. */
      readonly joined?: string | undefined;
      /** The operands of `+`, or the pieces and substitutions of a template. */
      readonly parts?: readonly Value[] | undefined;
      /** The name of a method's first parameter. */
      readonly parameter?: string | undefined;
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
  readonly quoted: boolean;
  /** A value not yet typed stands on the key. */
  readonly value: Value;
}

/** A call of `workflow.NAME` or `steamharness.NAME`. */
export interface ApiCall extends Span {
  readonly namespace: string;
  readonly name: string;
  readonly member: Span;
  readonly args: readonly Value[];
  /** What is called, with its wrappers. */
  readonly callee: Span;
  /** Whether a wrapper stands round the namespace or the callee, which hides the call from SteamHarness. */
  readonly wrapped: boolean;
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

/** Up to this many members, a search is quicker than an index. */
const FEW_MEMBERS = 32;

const membersByName = memoized((members: readonly Member[]) => groupBy(members, ({ name }) => name));

function candidatesFor(object: Value | undefined, name: string): readonly Member[] {
  const members = membersOf(object);
  return members.length > FEW_MEMBERS ? (membersByName(members).get(name) ?? []) : members;
}

/** A member of any form. Of repeated keys the last counts, as when the code runs. */
export function memberOf(object: Value | undefined, name: string): Member | undefined {
  // The hottest function of a keystroke, hence no callback.
  let found: Member | undefined;
  for (const member of candidatesFor(object, name)) if (member.name === name) found = member;
  return found;
}

/** A member as SteamHarness's analyzer sees it: only `key: value`, and of repeated keys the first. */
export function plainMemberOf(object: Value | undefined, name: string): Member | undefined {
  for (const member of candidatesFor(object, name))
    if (member.name === name && member.form === "property") return member;
  return undefined;
}

export function withoutAwait(value: Value | undefined): Value | undefined {
  return value?.kind === "dynamic" && value.form === "await" ? withoutAwait(value.operand) : value;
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
