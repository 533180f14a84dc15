// Tells the tree what changed, and nothing when nothing that it shows did.

import type { FileId } from "../base/text-file";
import type { Project } from "../model/program";
import { type Address, CatalogChanged, type CatalogProject, Outline, OutlineChanged } from "../protocol/catalog";
import { keyedElements, projectKey } from "../views/catalog";
import { type OutlineItem, outlineOf, type PlacedItem } from "../views/outline";
import { catalogEntry } from "../workspace/analysis";
import type { Session } from "./session";

/** What the client was last told of one project, as JSON. */
interface Told {
  catalog: string;
  readonly outlines: Map<string, string>;
}

export function feedCatalog(session: Session): void {
  const { connection, workspace } = session;
  const told = new Map<FileId, Map<string, Told>>();
  let complete = false;

  function tell(touched: readonly FileId[]): void {
    const changed: CatalogProject[] = [];
    const removed: string[] = [];
    const staleOutlines: Address[] = [];
    for (const id of touched) {
      const before = told.get(id) ?? new Map<string, Told>();
      const after = new Map<string, Told>();
      for (const project of workspace.projectsIn(id)) {
        const entry = catalogEntry(project);
        const last = before.get(entry.key);
        const now = { catalog: JSON.stringify(entry), outlines: last?.outlines ?? new Map<string, string>() };
        if (now.catalog !== last?.catalog) changed.push(entry);
        staleOutlines.push(...dropStale(project, now.outlines));
        after.set(entry.key, now);
      }
      removed.push(...[...before.keys()].filter((key) => !after.has(key)));
      if (after.size > 0) told.set(id, after);
      else told.delete(id);
    }
    const completes = !complete && !workspace.busy;
    complete ||= completes;
    if (completes || changed.length + removed.length > 0)
      void connection.sendNotification(CatalogChanged, { changed, removed, complete });
    for (const address of staleOutlines) void connection.sendNotification(OutlineChanged, address);
  }

  // Two turns later, so that the diagnostics are on their way first.
  session.onResults((touched) => session.later(() => session.later(() => tell(touched))));

  connection.onRequest(Outline, async ({ project: key, entrypoint = "" }) => {
    const project = await session.project(key);
    const outline = withoutPlaces(placedOutline(project, entrypoint));
    told.get(project.program.file.id)?.get(key)?.outlines.set(entrypoint, JSON.stringify(outline));
    return outline;
  });
}

export function placedOutline({ program, executor }: Project, key: string): PlacedItem[] {
  const entrypoint = keyedElements(executor).get(key)?.entrypoint;
  return entrypoint ? outlineOf(program, entrypoint) : [];
}

function dropStale(project: Project, outlines: Map<string, string>): Address[] {
  const stale = [...outlines].filter(
    ([key, json]) => JSON.stringify(withoutPlaces(placedOutline(project, key))) !== json,
  );
  for (const [key] of stale) outlines.delete(key);
  return stale.map(([entrypoint]) => ({ project: projectKey(project), entrypoint }));
}

function withoutPlaces(items: readonly PlacedItem[]): OutlineItem[] {
  return items.map(({ kind, label, detail, children }) => ({ kind, label, detail, children: withoutPlaces(children) }));
}
