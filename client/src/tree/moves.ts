// Rows are known by their names, so an edit can give a row a new key. This works out which old row each new one is.

import {
  type Address,
  type CatalogEntrypoint,
  type CatalogProject,
  groupBy,
  isUntitled,
  type OutlineItem,
} from "../shared";

/** A project, group, entrypoint or, with `keys`, an item of an outline. An entrypoint's group is no part of it. */
export interface Row extends Pick<Address, "project" | "group" | "entrypoint"> {
  readonly keys?: readonly string[];
}

export interface Move {
  /** Absent for a group that gathers entrypoints which were in plain view. */
  readonly from: Row | undefined;
  readonly to: Row;
}

/** For projects that went and came, as when a file is renamed. */
export function pairProjects(
  gone: readonly CatalogProject[],
  added: readonly CatalogProject[],
): [CatalogProject, CatalogProject][] {
  return pair(gone, added, [
    ({ key }) => key,
    (project) => JSON.stringify([project.name, entrypointsOf(project).map(({ key }) => key)]),
  ]);
}

/** For unsaved documents and the files that they were saved as. Such a file may come before its document goes. */
export function pairSaved(
  known: readonly CatalogProject[],
  added: readonly CatalogProject[],
): [CatalogProject, CatalogProject][] {
  return pair(
    known.filter(({ key }) => isUntitled(key)),
    added.filter(({ key }) => !isUntitled(key)),
    [(project) => JSON.stringify([project.kind, entrypointsOf(project).map(({ id, title }) => [id, title])])],
  );
}

export function projectMoves(before: CatalogProject, after: CatalogProject): Move[] {
  const move = (from: Omit<Row, "project">, to: Omit<Row, "project">): Move => ({
    from: { ...from, project: before.key },
    to: { ...to, project: after.key },
  });
  const pairs = pair(entrypointsOf(before), entrypointsOf(after), [
    ({ id, title }) => JSON.stringify([id, title]),
    ({ key }) => key,
    ({ title }) => title,
  ]);
  const groupBefore = new Map(before.groups.flatMap(({ key, entrypoints }) => entrypoints.map((one) => [one, key])));
  const cameFrom = new Map(pairs.map(([old, now]) => [now, groupBefore.get(old)]));
  const known = new Set(before.grouped ? before.groups.map(({ key }) => key) : []);
  const remaining = new Set(after.groups.map(({ key }) => key));

  // A new group opens like the one that its first member came from.
  const groups = after.groups.flatMap(({ key, entrypoints }): Move[] => {
    const origin = entrypoints.map((member) => cameFrom.get(member)).find((group) => group !== undefined);
    if (!after.grouped || known.has(key) || origin === undefined) return [];
    if (!before.grouped) return [{ from: undefined, to: { project: after.key, group: key } }];
    const targets = remaining.has(origin) ? [key, origin] : [key];
    return targets.map((group) => move({ group: origin }, { group }));
  });
  return [
    ...(before.key === after.key ? [] : [move({}, {})]),
    ...groups,
    ...pairs
      .filter(([old, now]) => old.key !== now.key)
      .map(([old, now]) => move({ entrypoint: old.key }, { entrypoint: now.key })),
  ];
}

export interface KeyedItem {
  readonly item: OutlineItem;
  readonly keys: readonly string[];
}

/** There is one section of each kind at the top. Below it, an item's label is part of its key. */
export function keyedItems(items: readonly OutlineItem[], above: readonly string[]): KeyedItem[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const name = above.length === 0 ? item.kind : `${item.kind}:${item.label}`;
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    return { item, keys: [...above, `${earlier}:${name}`] };
  });
}

export function outlineMoves(owner: Row, before: readonly OutlineItem[], after: readonly OutlineItem[]): Move[] {
  const within = (old: readonly KeyedItem[], now: readonly KeyedItem[]): Move[] =>
    pair(old, now, [
      ({ item }) => JSON.stringify(item),
      ({ item }) => `${item.kind}:${item.label}`,
      ({ item }) => item.kind,
    ]).flatMap(([from, to]) => [
      ...(from.keys.at(-1) === to.keys.at(-1)
        ? []
        : [{ from: { ...owner, keys: from.keys }, to: { ...owner, keys: to.keys } }]),
      ...within(keyedItems(from.item.children, from.keys), keyedItems(to.item.children, to.keys)),
    ]);
  return within(keyedItems(before, []), keyedItems(after, []));
}

/** Where the address of a project or an entrypoint leads after the moves. */
export function addressAfter({ project, entrypoint }: Address, moves: readonly Move[]): Address {
  const own = moves.filter(({ from }) => from?.project === project && from.group === undefined);
  const renamed = own.find(({ from }) => from?.entrypoint === entrypoint)?.to.entrypoint;
  return { project: own[0]?.to.project ?? project, entrypoint: renamed ?? entrypoint };
}

function entrypointsOf({ groups }: CatalogProject): CatalogEntrypoint[] {
  return groups.flatMap(({ entrypoints }) => entrypoints);
}

/** Tries each likeness in turn on what is still unpaired. Look-alikes pair off in order, if there are as many as before. */
function pair<T>(before: readonly T[], after: readonly T[], likenesses: readonly ((item: T) => string)[]): [T, T][] {
  const [old, now] = [new Set(before), new Set(after)];
  const pairs: [T, T][] = [];
  for (const likeness of likenesses) {
    const candidates = groupBy(now, likeness);
    for (const [key, alike] of groupBy(old, likeness)) {
      const matches = candidates.get(key);
      for (const [index, from] of alike.entries()) {
        const to = matches?.length === alike.length ? matches[index] : undefined;
        if (to === undefined) continue;
        pairs.push([from, to]);
        old.delete(from);
        now.delete(to);
      }
    }
  }
  return pairs;
}
