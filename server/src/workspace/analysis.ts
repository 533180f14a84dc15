import { groupBy, memoized } from "../collections";
import { type CatalogProject, catalogOf } from "../project/catalog";
import { definitionsOf, isEntrypointCall } from "../project/definitions";
import type { Files } from "../project/files";
import { executorAround, loadProgram, type Program, type Project } from "../project/program";
import { checkManifest, checkProgram, checkSkipped } from "../rules/check";
import type { Finding } from "../rules/rule";
import type { FileId } from "../source/file";

/** What came of one seed. It holds until one of the files that it read changes. */
export interface Analysis {
  readonly program: Program | undefined;
  readonly findings: readonly Finding[];
  readonly findingsByFile: ReadonlyMap<FileId, readonly Finding[]>;
  /** Those that were looked for and missing too. */
  readonly reads: readonly FileId[];
}

export interface CheckedProject extends Project {
  readonly findings: readonly Finding[];
}

export function analyse(files: Files, seed: FileId): Analysis {
  const reads = new Set<FileId>();
  const noted = (id: FileId): FileId => {
    reads.add(id);
    return id;
  };
  const watched: Files = { ...files, read: (id) => files.read(noted(id)), exists: (id) => files.exists(noted(id)) };
  const { program, findings } = check(watched, seed);
  return { program, findings, findingsByFile: groupBy(findings, ({ file }) => file.id), reads: [...reads] };
}

/** A finding inside an executor is that project's alone. Any other belongs to all the projects of the file. */
export const projectsOf = memoized(({ program, findings }: Analysis): CheckedProject[] => {
  if (!program) return [];
  const owned = groupBy(findings, ({ file, span }) =>
    file === program.file ? executorAround(program, span) : undefined,
  );
  return program.executors.map((executor) => ({
    program,
    executor,
    findings: [...(owned.get(executor) ?? []), ...(owned.get(undefined) ?? [])],
  }));
});

export function catalogEntry(project: CheckedProject): CatalogProject {
  return catalogOf(project, project.findings);
}

function check(files: Files, seed: FileId): { program?: Program; findings: readonly Finding[] } {
  const file = files.read(seed);
  if (file?.kind === "skipped") return { findings: checkSkipped(file) };
  if (file?.kind === "manifest") return { findings: checkManifest(file, files) };
  if (!file || (definitionsOf(file).executors.length === 0 && !file.facts.calls.some(isEntrypointCall)))
    return { findings: [] };
  const program = loadProgram(files, file);
  return { program, findings: checkProgram(program) };
}
