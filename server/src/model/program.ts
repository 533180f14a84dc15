import { memoized } from "../base/collections";
import { ancestors, baseName, childOf, folderOf, isUntitled, MANIFEST, PACKAGE } from "../base/paths";
import { isBlank } from "../base/plain-text";
import { contains, firstFrom, type Span } from "../base/span";
import type { FileId } from "../base/text-file";
import { type Files, manifestAt } from "../resolve/files";
import { Modules } from "../resolve/modules";
import { EXECUTOR_EXPORTS } from "../sdk/api";
import { ownExports } from "../syntax/facts";
import type { SkippedFile, SourceFile } from "../syntax/file";
import { textOf, withoutAwait } from "../syntax/value";
import { callIn, type Definitions, definitionsOf, type Entrypoint, type Executor, isExecutorCall } from "./definitions";
import { decidingExecutorOf, entriesLeadingTo, type EntryCode, executorFileOf } from "./entry-code";
import { groupsOf, type SharedGroup } from "./groups";
import { entriesAround, type Entry, isRegistering } from "./manifest";

/** A file that defines executors or entrypoints, with all that it reaches. */
export interface Program extends Definitions {
  readonly file: SourceFile;
  /** The folder that it belongs to. */
  readonly root: FileId;
  readonly name: string;
  /** The manifest entries whose executor is in this file, the default first. */
  readonly entries: readonly EntryCode[];
  /** The entries for which SteamHarness's current release analyzes this file. */
  readonly analyzedFor: readonly EntryCode[];
  /** Whether it is held to the current release. Otherwise it is loose. */
  readonly registered: boolean;
  readonly reached: readonly (SourceFile | SkippedFile)[];
  readonly modules: Modules;
  readonly files: Files;
}

/** One executor with the files that it reaches. Where several entries share it, each makes a project. */
export interface Project {
  readonly program: Program;
  readonly executor: Executor;
  readonly entry?: EntryCode | undefined;
}

export function loadProgram(files: Files, file: SourceFile): Program {
  const definitions = definitionsOf(file);
  const hasExecutor = definitions.executors.length > 0;
  const leading = hasExecutor ? entriesLeadingTo(files, file) : [];
  const entries = leading.filter((entry) => executorFileOf(files, entry) === file);
  const analyzedFor = leading.filter(isRegistering);
  // Entrypoints with no executor beside them are in no list, so under a manifest SteamHarness never checks them.
  const registered = (hasExecutor ? analyzedFor : entriesAround(files, file.id, isRegistering)).length > 0;

  const [registering] = analyzedFor;
  const boundary = registering ? files.realPath(registering.root) : boundaryOf(files, file.id);
  const root = boundary ?? rootOf(files, file.id);
  const modules = registering?.modules ?? new Modules(files, boundary);
  const reached = registering ? [...new Set(analyzedFor.flatMap((entry) => entry.reached))] : modules.reachedFrom(file);
  const names = [entries[0]?.body.name, textOf(manifestAt(files, root, PACKAGE)?.root, "name")];
  const name = names.find(isName) ?? baseName(root).replace(/^untitled:/, "");
  return { ...definitions, file, root, name, entries, analyzedFor, registered, reached, modules, files };
}

/** The nearest folder with a manifest or a package, or else the file's own. */
export function rootOf(files: Files, id: FileId): FileId {
  return isUntitled(id) ? id : (boundaryOf(files, id) ?? folderOf(id));
}

export function boundaryOf(files: Files, id: FileId): FileId | undefined {
  const isRoot = (folder: FileId): boolean => [MANIFEST, PACKAGE].some((name) => files.exists(childOf(folder, name)));
  return isUntitled(id) ? undefined : ancestors(id).find(isRoot);
}

export function projectsIn(program: Program): Project[] {
  const { executors, entries } = program;
  const main = mainExecutorOf(program);
  return executors.flatMap((executor) =>
    executor === main && entries.length > 0
      ? entries.map((entry) => ({ program, executor, entry }))
      : [{ program, executor }],
  );
}

/** The one that an entry runs, of the executors in a file: the exported one, or else the first. */
export function mainExecutorOf({ file, executors }: Pick<Program, "file" | "executors">): Executor | undefined {
  if (executors.length < 2) return executors[0];
  const exported = ownExports(file.facts).filter(({ name }) => EXECUTOR_EXPORTS.some((known) => known === name));
  const calls = exported.map(({ definition }) => callIn(withoutAwait(definition.value), isExecutorCall));
  return executors.find(({ call }) => calls.includes(call)) ?? executors[0];
}

export function projectName({ program, entry }: Project): string {
  return [entry?.body.name].find(isName) ?? program.name;
}

function isName(text: string | undefined): text is string {
  return text !== undefined && !isBlank(text);
}

const callsOf = memoized((executors: readonly Executor[]) => executors.map(({ call }) => call));

export function executorAround({ executors }: Pick<Program, "executors">, span: Span): Executor | undefined {
  const last = executors[firstFrom(callsOf(executors), span.start + 1) - 1];
  return last && contains(last.call, span) ? last : undefined;
}

export function groupsAround(program: Program, span: Span): ReadonlyMap<string, SharedGroup> {
  const executor = executorAround(program, span);
  return executor ? groupsOf(executor) : new Map<string, SharedGroup>();
}

/** In a registered project SteamHarness checks only those that an executor lists. */
export function checkedEntrypointsOf({ registered, executors, entrypoints }: Program): readonly Entrypoint[] {
  return registered ? executors.flatMap((executor) => executor.entrypoints) : entrypoints;
}

/** Whether a call stands inside an executor's `entrypoints`. */
export function isListed(program: Program, call: Span): boolean {
  const list = executorAround(program, call)?.list;
  return list !== undefined && contains(list, call);
}

/** The executor that an entry runs. */
export function executorOf(files: Files, entry: Entry): Executor | undefined {
  const file = executorFileOf(files, entry);
  return file && mainExecutorOf({ file, executors: definitionsOf(file).executors });
}

/** Whether an entry lacks an executor that SteamHarness can read. Beside one, it only warns of those that it cannot. */
export function lacksReadableExecutor({ analyzedFor }: Program): boolean {
  return analyzedFor.some((entry) => !decidingExecutorOf(entry));
}
