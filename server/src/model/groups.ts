import { groupBy, memoized } from "../base/collections";
import { isBlank } from "../base/plain-text";
import type { Entrypoint, Executor } from "./definitions";
import type { Group } from "./inline-group";

export type Grouped = Entrypoint & { readonly group: Group };

/** All the declarations of one group id in an executor. */
export interface SharedGroup {
  readonly id: string;
  readonly members: readonly Grouped[];
  /** The valid declarations that have the most frequent form; the earliest form on a tie. */
  readonly majority: readonly Grouped[];
  /** Whether another form is just as frequent. */
  readonly tied: boolean;
  readonly title: string;
  readonly order: number | undefined;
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
  const tied = [...forms.values()].some((form) => form !== majority && form.length === majority.length);
  return { id, members, majority, tied, title: title && !isBlank(title.text) ? title.text : id, order };
}
