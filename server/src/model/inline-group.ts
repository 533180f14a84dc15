import { isBlank } from "../base/plain-text";
import { GROUP } from "../sdk/entrypoint";
import {
  fieldOf,
  type Member,
  memberOf,
  type ObjectValue,
  stringOf,
  type StringValue,
  type Value,
} from "../syntax/value";

/** One entrypoint's inline `group`. */
export interface Group {
  readonly member: Member;
  readonly object: ObjectValue;
  readonly id: StringValue | undefined;
  readonly title: StringValue | undefined;
  readonly order: number | undefined;
  /** The members that a group may not hold. */
  readonly strays: readonly Member[];
  readonly valid: boolean;
}

export function readGroup(entrypoint: ObjectValue): Group | undefined {
  const member = memberOf(entrypoint, "group");
  const object = member?.value;
  if (!member || object?.kind !== "object") return undefined;
  const seen = new Set<string>();
  const strays = object.members.filter(({ name, form }) => {
    if (name === undefined || !GROUP.has(name) || seen.has(name)) return true;
    seen.add(name);
    return form === "method";
  });
  const id = stringOf(object, "id");
  const title = stringOf(object, "title");
  const order = fieldOf(object, "order");
  const filled = [id, title].every((value) => value && !isBlank(value.text));
  const valid = filled && strays.length === 0 && (!order || orderOf(order) !== undefined);
  return { member, object, id, title, order: order && orderOf(order), strays, valid };
}

export function orderOf(value: Value): number | undefined {
  return value.kind === "number" && !value.signed && Number.isInteger(value.value) ? value.value : undefined;
}
