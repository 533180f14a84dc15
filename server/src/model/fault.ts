import type { Span } from "../base/span";
import type { Need } from "../sdk/needs";
import type { Field, Shape, Subject } from "../sdk/shape";
import type { Member, ObjectValue, Value } from "../syntax/value";

/** One way in which an object departs from its shape. Rules choose among these, and word them. */
export type Fault = {
  readonly subject: Subject;
  /** The object that has the fault, and its shape. */
  readonly object: ObjectValue;
  readonly shape: Shape;
  readonly span: Span;
} &
  /** `need` is there where only this sort of object needs the key. */
  (
    | { readonly kind: "missing"; readonly name: string; readonly noun: () => string; readonly need?: Need }
    /** SteamHarness cannot read the value, and refuses it or `dropped` it. `value` is the member's, or one of its items. */
    | { readonly kind: "unreadable" | "dropped"; readonly member: Member; readonly field: Field; readonly value: Value }
    /** It could read the value, were it not for a wrapper round it or quotes round its key. */
    | { readonly kind: "wrapped" | "quoted"; readonly member: Member; readonly value: Value }
    | { readonly kind: "not-constant"; readonly member: Member }
    /** Without a member, it is the object as a whole that fails the need. */
    | {
        readonly kind: "unmet";
        readonly member?: Member;
        readonly value: Value;
        readonly noun: () => string;
        readonly need: Need;
      }
    | { readonly kind: "repeat"; readonly member: Member; readonly first: Span }
    | { readonly kind: "unknown-key" | "spread"; readonly member: Member }
    | { readonly kind: "refused"; readonly member?: Member | undefined; readonly why: () => string }
  );

export type FaultOf<Kind extends Fault["kind"]> = Fault & { readonly kind: Kind };

/** Whether SteamHarness refuses the project for it. */
export function isRefusal(fault: Fault): boolean {
  return fault.kind !== "dropped" && (fault.kind !== "unknown-key" || fault.shape.otherKeys === "refused");
}
