import { entrypointKey, groupKey } from "../base/catalog-rows";
import { groupBy, memoized } from "../base/collections";
import { excerpt } from "../base/excerpt";
import { type Finding, tally } from "../base/finding";
import { t } from "../base/messages";
import { isUntitled, relativePath } from "../base/paths";
import { isBlank } from "../base/plain-text";
import { contains, firstFrom } from "../base/span";
import { defaultOf, type Element, type Entrypoint, type Executor, type ProjectKind } from "../model/definitions";
import { groupIdOf, groupsOf } from "../model/groups";
import { type Project, projectName } from "../model/program";
import { textOf } from "../syntax/value";

// The catalog holds no positions, so that an edit which changes nothing that it shows leaves it equal.

export interface CatalogProject extends Marked {
  readonly name: string;
  /** Its id in the manifest, if one lists it. */
  readonly entryId?: string | undefined;
  readonly registered: boolean;
  readonly kind: ProjectKind;
  /** The executor's file, from its workspace folder. */
  readonly path: string;
  /** Whether any group is declared. If not, the one group of `groups` is not to be shown. */
  readonly grouped: boolean;
  readonly groups: readonly CatalogGroup[];
  /** The first few of the problems that are in no entrypoint. */
  readonly messages: readonly string[];
}

export interface CatalogGroup extends Marked {
  /** Absent for the entrypoints that have no group. */
  readonly id?: string | undefined;
  readonly title: string;
  readonly order?: number | undefined;
  readonly entrypoints: readonly CatalogEntrypoint[];
}

export interface CatalogEntrypoint extends Marked {
  readonly id?: string | undefined;
  readonly title: string;
  readonly description?: string | undefined;
  readonly isDefault: boolean;
  /** False for an element of the list that is no inline call. */
  readonly readable: boolean;
  /** The first few of its problems. */
  readonly messages: readonly string[];
}

export interface Marked {
  /** Unique among its kind in the project, and stable across edits. */
  readonly key: string;
  readonly errors: number;
  readonly warnings: number;
}

const indexesOf = memoized(
  (executors: readonly Executor[]) => new Map(executors.map((executor, index) => [executor, index])),
);

/** Of the entries that share an executor, each after the first adds its place among them. */
export function projectKey({ program, executor, entry }: Project): string {
  const place = entry ? program.entries.indexOf(entry) : 0;
  return `${program.file.id}#${indexesOf(program.executors).get(executor)}${place > 0 ? `.${place}` : ""}`;
}

export const keyedElements = memoized(({ elements }: Executor): ReadonlyMap<string, Element> => {
  const counts = new Map<string, number>();
  return new Map(
    elements.map((element) => {
      const id = element.entrypoint?.id?.text ?? "";
      const count = counts.get(id) ?? 0;
      counts.set(id, count + 1);
      return [entrypointKey(id, count), element];
    }),
  );
});

export function catalogOf(project: Project, findings: readonly Finding[]): CatalogProject {
  const { program, executor } = project;
  const values = executor.elements.map(({ value }) => value);
  const byValue = groupBy(findings, ({ file, span }) => {
    const value = file.id === program.file.id ? values[firstFrom(values, span.start + 1) - 1] : undefined;
    return value && contains(value, span) ? value : undefined;
  });
  const initial = defaultOf(executor);
  const describe = ([key, { value, entrypoint }]: [string, Element]): CatalogEntrypoint => {
    const own = byValue.get(value) ?? [];
    return {
      key,
      id: entrypoint?.id?.text,
      title: entrypoint ? titleOf(entrypoint) : firstFilled(excerpt(program.file, value)),
      description: textOf(entrypoint?.object, "description"),
      isDefault: entrypoint !== undefined && entrypoint === initial,
      readable: entrypoint !== undefined,
      messages: firstMessages(own),
      ...tally(own),
    };
  };

  const shared = groupsOf(executor);
  const groups = [...groupBy(keyedElements(executor), ([, { entrypoint }]) => groupIdOf(entrypoint))].map(
    ([id, members]) => {
      const { title = t("Ungrouped"), order } = (id === undefined ? undefined : shared.get(id)) ?? {};
      const own = members.flatMap(([, { value }]) => byValue.get(value) ?? []);
      return { key: groupKey(id), id, title, order, entrypoints: members.map(describe), ...tally(own) };
    },
  );
  return {
    key: projectKey(project),
    name: projectName(project),
    entryId: project.entry?.id,
    registered: program.registered,
    kind: executor.kind,
    path: isUntitled(program.file.id) ? "" : relativePath(program.files.fallbackRoot(program.file.id), program.file.id),
    grouped: shared.size > 0,
    messages: firstMessages(byValue.get(undefined) ?? []),
    groups: groups.toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE)),
    ...tally(findings),
  };
}

export function titleOf({ title, id }: Entrypoint): string {
  return firstFilled(title?.text, id?.text);
}

export function firstFilled(...names: readonly (string | undefined)[]): string {
  return names.find((name) => name !== undefined && !isBlank(name)) ?? t("(untitled)");
}

function firstMessages(findings: readonly Finding[]): string[] {
  return findings.slice(0, 3).map(({ message }) => message);
}
