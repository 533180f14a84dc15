import { groupBy, memoized } from "../base/collections";
import type { PathKind } from "../base/file-system";
import type { Finding } from "../base/finding";
import type { FileId } from "../base/text-file";
import { executorAround, type Project, projectsIn } from "../model/program";
import type { Files } from "../resolve/files";
import { candidatesFor, isRelative } from "../resolve/specifiers";
import { type CheckedFile, checkFile } from "../rules/check";
import type { SourceFile } from "../syntax/file";
import type { Loaded } from "./store";
import type { Search, WorkspaceFiles } from "./workspace-files";

/** What came of one start file. It holds until something that it read changes. */
export interface Analysis extends CheckedFile {
  readonly start: FileId;
  readonly findingsByFile: ReadonlyMap<FileId, readonly Finding[]>;
  readonly registered: readonly FileId[];
  /** Each path that it asked about, as asked and as it really is, and whether or not there was such a file. */
  readonly reads: readonly FileId[];
  readonly searches: readonly Search[];
}

export interface CheckedProject extends Project {
  readonly findings: readonly Finding[];
}

/** Notes all that is asked of it. */
export class TrackedFiles implements Files {
  readonly reads = new Set<FileId>();
  readonly searches = new Map<string, Search>();

  constructor(private readonly files: WorkspaceFiles) {}

  read(id: FileId): Loaded | undefined {
    return this.files.read(this.realPath(id));
  }

  exists(id: FileId): boolean {
    return this.kindOf(id) !== undefined;
  }

  kindOf(id: FileId): PathKind | undefined {
    return this.files.kindOf(this.realPath(id));
  }

  realPath(id: FileId): FileId {
    const real = this.files.store.realId(id);
    this.reads.add(id).add(real);
    return real;
  }

  fallbackRoot(id: FileId): FileId {
    return this.files.folderAround(id);
  }

  workflowSources(root: FileId): SourceFile[] {
    return this.sourcesFor({ root, mention: "hasWorkflow" });
  }

  executorSources(root: FileId): SourceFile[] {
    return this.sourcesFor({ root, mention: "isStart" });
  }

  private sourcesFor(search: Search): SourceFile[] {
    this.searches.set(`${search.mention} ${search.root}`, search);
    return this.files
      .find(search)
      .map((id) => this.read(id))
      .filter((file) => file?.kind === "source");
  }
}

export function analyse(files: WorkspaceFiles, start: FileId, tracked = new TrackedFiles(files)): Analysis {
  const checked = checkFile(tracked, start);
  const registered = new Set(checked.registered?.map((id) => tracked.realPath(id)));
  registered.delete(start);
  return {
    ...checked,
    start,
    findingsByFile: groupBy(checked.findings, ({ file }) => file.id),
    registered: [...registered],
    reads: [...tracked.reads],
    searches: [...tracked.searches.values()],
  };
}

/** Parses what `start` imports, one file in each step, so that its analysis does not keep an edit waiting. */
export function* parseAhead(files: WorkspaceFiles, start: FileId): Generator<undefined, void> {
  const reached = new Set([start]);
  for (const id of reached) {
    const file = files.read(id);
    yield;
    for (const specifier of file?.kind === "source"
      ? file.facts.links.map((link) => link.specifier).filter(isRelative)
      : []) {
      const target = [...candidatesFor(id, specifier)].find((candidate) => files.kindOf(candidate) === "file");
      if (target !== undefined) reached.add(files.store.realId(target));
    }
  }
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
