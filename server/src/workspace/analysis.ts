import { groupBy, memoized } from "../base/collections";
import type { Finding } from "../base/finding";
import type { FileId } from "../base/text-file";
import { executorAround, type Project, projectsIn } from "../model/program";
import type { Files } from "../resolve/files";
import { type CheckedFile, checkFile } from "../rules/check";
import { catalogOf, type CatalogProject } from "../views/catalog";

/** What came of one seed. It holds until one of the files that it read changes. */
export interface Analysis extends CheckedFile {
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
  const watched: Files = {
    ...files,
    read: (id) => files.read(noted(id)),
    exists: (id) => files.exists(noted(id)),
    kindOf: (id) => files.kindOf(noted(id)),
    realPath: (id) => files.realPath(noted(id)),
  };
  const checked = checkFile(watched, seed);
  const { findings } = checked;
  return { ...checked, findingsByFile: groupBy(findings, ({ file }) => file.id), reads: [...reads] };
}

/** A finding inside an executor is that project's alone. Any other belongs to all the projects of the file. */
export const projectsOf = memoized(({ program, findings }: Analysis): CheckedProject[] => {
  if (!program) return [];
  const owned = groupBy(findings, ({ file, span }) =>
    file === program.file ? executorAround(program, span) : undefined,
  );
  return projectsIn(program).map((project) => ({
    ...project,
    findings: [...(owned.get(project.executor) ?? []), ...(owned.get(undefined) ?? [])],
  }));
});

export function catalogEntry(project: CheckedProject): CatalogProject {
  return catalogOf(project, project.findings);
}
