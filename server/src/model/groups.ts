import { groupBy, memoized } from "../base/collections";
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
import type { Entrypoint, Executor } from "./definitions";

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

export type Grouped = Entrypoint & { readonly group: Group };

/** All the declarations of one group id in an executor. */
export interface SharedGroup {
  readonly id: string;
  readonly members: readonly Grouped[];
  /** The valid declarations that have the most frequent form; the earliest form on a tie. */
  readonly majority: readonly Grouped[];
  readonly title: string;
  readonly order: number | undefined;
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

export function groupIdOf(entrypoint: Entrypoint | undefined): string | undefined {
  const id = entrypoint?.group?.id?.text;
  return id === undefined || isBlank(id) ? undefined : id;
}

/** By id, in order of first appearance. */
export const groupsOf = memoized((executor: Executor): ReadonlyMap<string, SharedGroup> => {
  const grouped = executor.entrypoints.filter((entrypoint): entrypoint is Grouped => entrypoint.group !== undefined);
  const groups = new Map<string, SharedGroup>();
  for (const [id, members] of groupBy(grouped, groupIdOf)) {
    if (id !== undefined) groups.set(id, share(id, members));
  }
  return groups;
});

export function sharedGroupOf(executor: Executor, entrypoint: Entrypoint | undefined): SharedGroup | undefined {
  const id = groupIdOf(entrypoint);
  return id === undefined ? undefined : groupsOf(executor).get(id);
}

function share(id: string, members: readonly Grouped[]): SharedGroup {
  const valid = members.filter(({ group }) => group.valid);
  const forms = groupBy(valid, ({ group }) => `${group.order} ${group.title?.text}`);
  const majority = [...forms.values()].reduce((most, form) => (form.length > most.length ? form : most), []);
  const { title, order } = (majority[0] ?? members[0])?.group ?? {};
  return { id, members, majority, title: title && !isBlank(title.text) ? title.text : id, order };
}
