import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { SelectionError } from "../model/selection";
import { structureReport } from "../views/structure";
import type { CheckedProject } from "../workspace/analysis";
import { CheckedPaths } from "./checked-paths";
import { EXIT, type ExitCode, Failure, jsonText, pathFor, workingFolder, write } from "./terminal";

export interface StructureOptions {
  readonly entry?: string;
  readonly entrypoint?: string;
}

export async function structure(path: string | undefined, { entry, entrypoint }: StructureOptions): Promise<ExitCode> {
  const checked = await CheckedPaths.of(path === undefined ? [] : [path]);
  const complete = checked.confirmComplete();
  const projects = checked.workspace.projects();
  if (projects.length === 0 && !complete) return EXIT.failed;
  try {
    const project = selectProject(projects, entry);
    const findings = checked.workspace.obstaclesTo(project);
    await write(jsonText(structureReport(project, findings, workingFolder, entrypoint), 2));
    if (!complete) return EXIT.failed;
    return checked.verdictOn(findings);
  } catch (error) {
    if (!(error instanceof SelectionError)) throw error;
    await write(jsonText({ error: { type: "input_validation", message: error.message, metadata: error.metadata } }, 2));
    return EXIT.problems;
  }
}

function selectProject(projects: readonly CheckedProject[], entry: string | undefined): CheckedProject {
  const matching = projects.filter(({ program }) =>
    program.entries.some(({ id, isDefault }) => (entry === undefined ? isDefault : id === entry)),
  );
  if (entry !== undefined && matching.length === 0) {
    const allowedEntries = projects.flatMap(({ program }) => program.entries.flatMap(({ id }) => id ?? []));
    const message = t("No manifest entry with an executor has the id {0}.", quoted(entry));
    throw new SelectionError(message, { entryId: entry, allowedEntries });
  }
  // A default entry speaks only for the projects of its own manifest.
  const manifests = new Set(projects.map(({ program }) => program.entries[0]?.folder ?? program.root));
  const [only, ...others] = matching.length > 0 && (entry !== undefined || manifests.size === 1) ? matching : projects;
  if (!only) throw new Failure(t("There are entrypoints here, but no executor."));
  if (others.length === 0) return only;
  const files = [only, ...others].map(({ program }) => pathFor(program.file.id)).toSorted();
  throw new Failure(t("There are several projects here: {0}. Name one by its path, or with --entry.", listed(files)));
}
