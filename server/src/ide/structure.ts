// One project's structure, as a report or as a chart.

import type { JsonObject } from "../base/json";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { FileId } from "../base/text-file";
import type { Project } from "../model/program";
import { selectEntrypoint, SelectionError } from "../model/selection";
import { flowOf } from "../views/flow";
import { mermaidOf } from "../views/mermaid";
import { structureReport } from "../views/structure";
import type { CheckedProject } from "../workspace/analysis";
import type { Workspace } from "../workspace/workspace";

export { SelectionError };

/** Paths are given from `base`, which is the project's workspace folder unless it is named. Throws a SelectionError. */
export function structureOf(
  workspace: Workspace,
  project: CheckedProject,
  base?: FileId,
  entrypoint?: string,
): JsonObject {
  const { files, file } = project.program;
  return structureReport(project, workspace.obstaclesTo(project), base ?? files.fallbackRoot(file.id), entrypoint);
}

/** Of the one entrypoint that is asked for, or of all. Undefined for a bot or a conversation. Throws a SelectionError. */
export function chartOf({ program, executor }: Project, requested: string | undefined): string | undefined {
  const selected = requested === undefined ? undefined : selectEntrypoint(executor, requested);
  if (executor.kind !== "workflow") return undefined;
  return mermaidOf(
    (selected ? [selected] : executor.entrypoints).map((entrypoint) => ({
      title: entrypoint.title?.text ?? entrypoint.id?.text ?? t("(untitled)"),
      steps: flowOf(program, entrypoint)?.root.steps ?? [],
    })),
  );
}

/** The projects that a manifest entry's id may mean; with no id, the default entry's. Throws a SelectionError. */
export function projectsMeantBy(
  projects: readonly CheckedProject[],
  id: string | undefined,
): readonly CheckedProject[] {
  const matching = projects.filter(({ entry }) => (id === undefined ? entry?.isDefault : entry?.id === id));
  if (id !== undefined && matching.length === 0) {
    const allowedEntries = projects.flatMap(({ entry }) => entry?.id ?? []);
    const message = t("No manifest entry with an executor has the id {0}.", quoted(id));
    throw new SelectionError(message, { entryId: id, allowedEntries });
  }
  // A default entry speaks only for the projects of its own manifest.
  const manifests = new Set(projects.map(({ program }) => program.entries[0]?.folder ?? program.root));
  return matching.length > 0 && (id !== undefined || manifests.size === 1) ? matching : projects;
}
