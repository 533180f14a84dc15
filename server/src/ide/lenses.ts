import { present } from "../base/collections";
import { t } from "../base/messages";
import type { Place } from "../base/text-file";
import { defaultOf } from "../model/definitions";
import { sharedGroupOf } from "../model/groups";
import { type Project, projectName } from "../model/program";
import { keyedElements, projectKey } from "../views/catalog";
import type { Address } from "./catalog";

/** Something that has a page: an entrypoint, a bot or a conversation. */
export interface LensSubject {
  readonly place: Place;
  readonly address: Address;
  readonly canRun: boolean;
  /** Its entry's name where that tells it apart, its group's title, and whether it is the default. */
  readonly notes: readonly string[];
}

export function lensSubjectsOf(project: Project): LensSubject[] {
  const { program, executor } = project;
  const { file } = program;
  // Each of the entries that share a file has lenses of its own.
  const entryName = program.entries.length > 1 ? projectName(project) : undefined;
  const address = { project: projectKey(project) };
  if (executor.kind !== "workflow")
    return [{ place: { file, span: executor.call.member }, address, canRun: true, notes: present([entryName]) }];
  const initial = defaultOf(executor);
  return [...keyedElements(executor)].flatMap(([key, { entrypoint }]) => {
    if (!entrypoint) return [];
    return {
      place: { file, span: entrypoint.call.member },
      address: { ...address, entrypoint: key },
      canRun: entrypoint.id !== undefined,
      notes: present([
        entryName,
        sharedGroupOf(executor, entrypoint)?.title,
        entrypoint === initial ? t("default") : undefined,
      ]),
    };
  });
}
