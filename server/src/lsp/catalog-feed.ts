// Tells the client what changed in the tree, the page and the structure report, and nothing when nothing did.

import type { FileId } from "../base/text-file";
import { outlineAt } from "../ide/catalog";
import type { CheckedProject } from "../ide/language-service";
import {
  type Address,
  CatalogChanged,
  type CatalogProject,
  Outline,
  OutlineChanged,
  ProjectChanged,
  Structure,
  ViewPage,
} from "../protocol/catalog";
import type { Session } from "./session";

/** What the client was last told of one project, as JSON. */
interface Told {
  catalog: string;
  readonly outlines: Map<string | undefined, string>;
}

export function feedCatalog(session: Session): void {
  const { connection, service } = session;
  const told = new Map<FileId, Map<string, Told>>();
  /** The projects whose page or structure was asked for since they last changed. */
  const followed = new Set<string>();
  let complete = false;

  session.afterDiagnostics((touched) => {
    const changed: CatalogProject[] = [];
    const removed: string[] = [];
    const rechecked: string[] = [];
    const staleOutlines: Address[] = [];
    for (const id of service.affectedBy(touched)) {
      const before = told.get(id) ?? new Map<string, Told>();
      const after = new Map<string, Told>();
      for (const project of service.projectsIn(id)) {
        const entry = service.catalogOf(project);
        const last = before.get(entry.key);
        const outlines = last?.outlines ?? new Map<string | undefined, string>();
        const now = { catalog: JSON.stringify(entry), outlines };
        if (now.catalog !== last?.catalog) changed.push(entry);
        staleOutlines.push(...dropStale(project, now).map((entrypoint) => ({ project: entry.key, entrypoint })));
        after.set(entry.key, now);
      }
      removed.push(...[...before.keys()].filter((key) => !after.has(key)));
      rechecked.push(...after.keys());
      if (after.size > 0) told.set(id, after);
      else told.delete(id);
    }
    const completes = !complete && !service.queue.busy;
    complete ||= completes;
    if (completes || changed.length + removed.length > 0)
      void connection.sendNotification(CatalogChanged, { changed, removed, complete });
    for (const address of staleOutlines) void connection.sendNotification(OutlineChanged, address);
    for (const project of [...rechecked, ...removed])
      if (followed.delete(project)) void connection.sendNotification(ProjectChanged, { project });
  });

  connection.onRequest(Outline, async ({ project: key, entrypoint }) => {
    const project = await session.project(key);
    const outline = outlineAt(project, entrypoint);
    told.get(project.program.file.id)?.get(key)?.outlines.set(entrypoint, JSON.stringify(outline));
    return outline;
  });

  // A project that is missing is followed too, since the next keystroke may bring it back.
  const follow = (key: string): Promise<CheckedProject> => session.project(key).finally(() => followed.add(key));
  connection.onRequest(Structure, async ({ project }) => service.structureOf(await follow(project)));
  connection.onRequest(ViewPage, async ({ project, entrypoint }) => service.pageOf(await follow(project), entrypoint));
}

function dropStale(project: CheckedProject, { outlines }: Told): (string | undefined)[] {
  const stale = [...outlines].filter(([key, json]) => JSON.stringify(outlineAt(project, key)) !== json);
  for (const [key] of stale) outlines.delete(key);
  return stale.map(([key]) => key);
}
