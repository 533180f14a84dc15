import { ancestors, baseName, childOf, isUntitled, MANIFEST, PACKAGE } from "../base/paths";
import { isBlank } from "../base/plain-text";
import { contains, type Span } from "../base/span";
import type { FileId } from "../base/text-file";
import type { Files } from "../resolve/files";
import { manifestAt } from "../resolve/files";
import { Modules } from "../resolve/modules";
import type { SkippedFile, SourceFile } from "../syntax/file";
import { textOf } from "../syntax/value";
import { type Definitions, definitionsOf, type Executor } from "./definitions";
import { groupsOf, type SharedGroup } from "./groups";
import { entriesFor, type Entry, manifestIn, ownFilesOf } from "./manifest";

/** A file that defines executors or entrypoints, with all that it reaches. Each executor in it is a project. */
export interface Program extends Definitions {
  readonly file: SourceFile;
  readonly root: FileId;
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly reached: readonly (SourceFile | SkippedFile)[];
  readonly modules: Modules;
  readonly files: Files;
}

export interface Project {
  readonly program: Program;
  readonly executor: Executor;
}

export function loadProgram(files: Files, file: SourceFile): Program {
  const root = rootOf(files, file.id);
  const modules = new Modules(files, root);
  const direct = entriesFor(files, file.id);
  const entries = direct.length > 0 ? direct : entriesThroughImports(files, file, root);
  const names = [entries[0]?.body?.name, textOf(manifestAt(files, root, PACKAGE)?.root, "name")];
  const name = names.find((candidate) => candidate && !isBlank(candidate)) ?? baseName(root).replace(/^untitled:/, "");
  return { ...definitionsOf(file), file, root, name, entries, reached: modules.reachedFrom(file), modules, files };
}

export function rootOf(files: Files, id: FileId): FileId {
  if (isUntitled(id)) return id;
  const isRoot = (folder: FileId): boolean => [MANIFEST, PACKAGE].some((name) => files.exists(childOf(folder, name)));
  return ancestors(id).find(isRoot) ?? files.fallbackRoot(id);
}

/** The file with an entry's executor: the entry's own file, or else the first that it reaches which has one. */
export function executorFileOf(files: Files, entryFile: FileId): SourceFile | undefined {
  const hasExecutor = (file: SourceFile): boolean => definitionsOf(file).executors.length > 0;
  const entry = files.read(entryFile);
  if (entry?.kind !== "source") return undefined;
  if (hasExecutor(entry)) return entry;
  return new Modules(files, rootOf(files, entryFile))
    .reachedFrom(entry)
    .filter((file) => file.kind === "source")
    .find(hasExecutor);
}

function entriesThroughImports(files: Files, file: SourceFile, root: FileId): Entry[] {
  const manifest = manifestIn(files, root);
  const entryFiles = new Set(manifest ? ownFilesOf(manifest) : []);
  return [...entryFiles].filter((id) => executorFileOf(files, id) === file).flatMap((id) => entriesFor(files, id));
}

export function sourcesOf({ reached }: Program): SourceFile[] {
  return reached.filter((file) => file.kind === "source");
}

export function executorAround({ executors }: Program, span: Span): Executor | undefined {
  return executors.findLast(({ call }) => contains(call, span));
}

export function groupsAround(program: Program, span: Span): ReadonlyMap<string, SharedGroup> {
  const executor = executorAround(program, span);
  return executor ? groupsOf(executor) : new Map<string, SharedGroup>();
}

export function projectsIn(program: Program): Project[] {
  return program.executors.map((executor) => ({ program, executor }));
}
