// What the tree asks about one row of the catalog.

import { groupKey } from "../base/catalog-rows";
import type { Place } from "../base/text-file";
import type { Entrypoint } from "../model/definitions";
import { groupIdOf } from "../model/groups";
import type { Project } from "../model/program";
import { keyedElements } from "../views/catalog";
import { flowOf } from "../views/flow";
import { type OutlineItem, outlineOf, type PlacedItem } from "../views/outline";

/** Something in the catalog, by its keys. */
export interface Address {
  readonly project: string;
  readonly group?: string | undefined;
  readonly entrypoint?: string | undefined;
  /** Indexes into the outline. */
  readonly path?: readonly number[] | undefined;
  /** A part of the entrypoint's flow. */
  readonly step?: string | undefined;
}

export function entrypointAt({ executor }: Project, key: string | undefined): Entrypoint | undefined {
  return key === undefined ? undefined : keyedElements(executor).get(key)?.entrypoint;
}

export function outlineAt(project: Project, key: string | undefined): OutlineItem[] {
  return withoutPlaces(placedOutline(project, key));
}

export function locate(project: Project, { group, entrypoint: key, path, step }: Address): Place | undefined {
  const { program, executor } = project;
  const { file } = program;
  if (path) {
    const top = { children: placedOutline(project, key) };
    return path.reduce<Partial<PlacedItem>>((item, index) => item.children?.[index] ?? {}, top).place;
  }
  if (key === undefined) {
    const first = executor.entrypoints.find((member) => groupKey(groupIdOf(member)) === group);
    return { file, span: first?.group?.object ?? first?.call.member ?? executor.call.member };
  }
  const { entrypoint, value } = keyedElements(executor).get(key) ?? {};
  if (step !== undefined) return entrypoint && flowOf(program, entrypoint)?.places.get(step);
  return value && { file, span: entrypoint?.id ?? entrypoint?.call.member ?? value };
}

function placedOutline(project: Project, key: string | undefined): PlacedItem[] {
  const runnable = key === undefined ? project.executor : entrypointAt(project, key);
  return runnable ? outlineOf(project.program, runnable) : [];
}

function withoutPlaces(items: readonly PlacedItem[]): OutlineItem[] {
  return items.map(({ kind, label, detail, children }) => ({ kind, label, detail, children: withoutPlaces(children) }));
}
