import { compareText, present } from "../base/collections";
import type { Files } from "../resolve/files";
import { Modules } from "../resolve/modules";
import type { SkippedFile, SourceFile } from "../syntax/file";
import { definitionsOf, entryTypeOf, type Executor } from "./definitions";
import { entriesAround, entriesNaming, type Entry, type EntryBody } from "./manifest";

/** An entry with the code that SteamHarness analyzes for it. */
export interface EntryCode extends Entry {
  readonly body: EntryBody;
  readonly source: SourceFile;
  /** Its file and all that it reaches. */
  readonly reached: readonly (SourceFile | SkippedFile)[];
  readonly modules: Modules;
}

export function codeOf(files: Files, entry: Entry): EntryCode | undefined {
  const { body } = entry;
  const source = body?.file && files.read(body.file.id);
  if (!body || source?.kind !== "source") return undefined;
  const modules = new Modules(files, files.realPath(entry.root));
  return { ...entry, body, source, modules, reached: modules.reachedFrom(source) };
}

/** The file with an entry's executor: the entry's own file, or else the first that it reaches which has one. */
export function executorFileOf(files: Files, entry: Entry): SourceFile | undefined {
  const own = entry.body?.file && files.read(entry.body.file.id);
  if (own?.kind === "source" && hasExecutor(own)) return own;
  const code = codeOf(files, entry);
  return code && sourcesOf(code).find(hasExecutor);
}

/** The entries that lead to a file: those that name it, or else those that reach it. */
export function entriesLeadingTo(files: Files, file: SourceFile): EntryCode[] {
  const naming = entriesNaming(files, file.id);
  const reaches = (entry: Entry): boolean => codeOf(files, entry)?.reached.includes(file) ?? false;
  return present(
    (naming.length > 0 ? naming : entriesAround(files, file.id, reaches)).map((entry) => codeOf(files, entry)),
  );
}

export function sourcesOf({ reached }: Pick<EntryCode, "reached">): SourceFile[] {
  return reached.filter((file) => file.kind === "source");
}

function hasExecutor(file: SourceFile): boolean {
  return definitionsOf(file).executors.length > 0;
}

/** The executor that gives an entry its type: the first whose type can be told, in the order of the files' names. */
export function decidingExecutorOf(entry: EntryCode): { file: SourceFile; executor: Executor } | undefined {
  const sources = sourcesOf(entry).toSorted((a, b) => compareText(a.id, b.id));
  const all = sources.flatMap((file) => definitionsOf(file).executors.map((executor) => ({ file, executor })));
  return all.find(({ executor }) => entryTypeOf(executor));
}
