import { listed, t } from "../base/messages";
import type { CheckedProject } from "../ide/language-service";
import { chartOf, projectsMeantBy, SelectionError } from "../ide/structure";
import { CheckedPaths } from "./checked-paths";
import { EXIT, type ExitCode, Failure, jsonText, pathFor, workingFolder, write } from "./terminal";

export interface StructureOptions {
  readonly entry?: string;
  readonly entrypoint?: string;
  readonly format?: "json" | "mermaid";
}

export async function structure(path: string | undefined, options: StructureOptions): Promise<ExitCode> {
  const { entry, entrypoint, format } = options;
  const checked = await CheckedPaths.of(path === undefined ? [] : [path]);
  const { service } = checked;
  const complete = checked.confirmComplete();
  const projects = checked.projects();
  if (projects.length === 0 && !complete) return EXIT.failed;
  try {
    const project = onlyOf(projectsMeantBy(projects, entry));
    const text =
      format === "mermaid"
        ? chartOf(project, entrypoint)
        : jsonText(service.structureOf(project, workingFolder, entrypoint), 2);
    if (text === undefined) throw new Failure(t("A bot or a conversation has no steps to draw."));
    await write(text);
    const verdict = complete ? checked.verdictOn(service.obstaclesTo(project)) : EXIT.failed;
    if (format === "mermaid" && verdict === EXIT.problems)
      process.stderr.write(
        `${t("This project has errors, so the chart may lack steps. The check command lists them.")}\n`,
      );
    return verdict;
  } catch (error) {
    if (!(error instanceof SelectionError)) throw error;
    await write(jsonText({ error: { type: "input_validation", message: error.message, metadata: error.metadata } }, 2));
    return EXIT.problems;
  }
}

function onlyOf(projects: readonly CheckedProject[]): CheckedProject {
  const [only, ...others] = projects;
  if (!only) throw new Failure(t("There are entrypoints here, but no executor."));
  if (others.length === 0) return only;
  const files = projects.map(({ program }) => pathFor(program.file.id)).toSorted();
  throw new Failure(t("There are several projects here: {0}. Name one by its path, or with --entry.", listed(files)));
}
