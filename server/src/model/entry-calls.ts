// Where code names another entry of the manifest, and an entrypoint of it.

import { memoized, present } from "../base/collections";
import type { Span } from "../base/span";
import { textAt } from "../base/text-file";
import { ENTRY_CALL, ENTRY_TOOL_PREFIX } from "../sdk/api";
import type { Code } from "../syntax/body";
import { destinationsOf, methodCallOn } from "../syntax/data-flow";
import { bindingAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { fieldOf, itemsOf, stringOf, type StringValue } from "../syntax/value";
import { definitionsOf } from "./definitions";
import { codeOf, executorFileOf, sourcesOf } from "./entry-code";
import { entriesOf, type Entry } from "./manifest";
import { loadProgram, mainExecutorOf, type Program, type Project } from "./program";

export interface EntryCall {
  readonly file: SourceFile;
  readonly entry: StringValue;
  /** Undefined where none is named, or it is not written as a string. */
  readonly id: StringValue | undefined;
  /** What stands in place of the id where that is not a string. */
  readonly computed?: Span | undefined;
  /** In a tool's name, `entry` and `id` both span the whole string, and this comes before the id. */
  readonly prefix?: string;
  /** False for `entries.get("…")` alone, which may be any map's. */
  readonly isSure: boolean;
}

/** A search that only chooses the bodies to read. */
const MAY_LOOK_UP = new RegExp(String.raw`\b${ENTRY_CALL.registry}\W+${ENTRY_CALL.select}\b|${ENTRY_CALL.run}`);

export const entryCallsIn = memoized((file: SourceFile): EntryCall[] => [...callsIn(file), ...toolsIn(file)]);

function callsIn(file: SourceFile): EntryCall[] {
  const lookUps = (MAY_LOOK_UP.test(file.text) ? file.facts.bodies : [])
    .filter((span) => MAY_LOOK_UP.test(textAt(file, span)))
    .flatMap((span) => [...file.facts.readBody(span).parents.keys()].filter((code) => isRegistry(file, code)))
    .flatMap((registry) => destinationsOf(file, registry))
    .flatMap((registry) => methodCallOn(file, registry, ENTRY_CALL.select) ?? []);
  return lookUps.flatMap((lookUp): EntryCall[] => {
    const entry = asString(lookUp.args[0]);
    if (!entry) return [];
    const uses = destinationsOf(file, lookUp);
    const runs = present(uses.map((use) => methodCallOn(file, use, ENTRY_CALL.run)));
    if (runs.length === 0)
      return [{ file, entry, id: undefined, isSure: uses.some((use) => methodCallOn(file, use, ENTRY_CALL.list)) }];
    return runs.map(({ args: [first] }) => ({
      file,
      entry,
      id: asString(first),
      computed: first?.kind === "text" ? undefined : first,
      isSure: true,
    }));
  });
}

/** `context.entries`, or an `entries` that was taken out of it by a pattern. */
function isRegistry({ facts }: SourceFile, code: Code): boolean {
  if (code.kind === "read") return code.key.kind === "text" && code.key.text === ENTRY_CALL.registry;
  const binding =
    code.kind === "name" && code.name === ENTRY_CALL.registry ? bindingAt(facts, code.name, code.start) : undefined;
  return binding?.kind === "definition" && !binding.value;
}

function asString(code: Code | undefined): StringValue | undefined {
  return code?.kind === "text" ? { ...code, kind: "string" } : undefined;
}

function toolsIn(file: SourceFile): EntryCall[] {
  if (!file.text.includes(ENTRY_TOOL_PREFIX)) return [];
  const { entrypoints, executors } = definitionsOf(file);
  const tools = [...entrypoints, ...executors].flatMap(({ object }) => itemsOf(fieldOf(object, "tools")));
  return present(tools.map((tool) => stringOf(tool, "name"))).flatMap((name) => {
    const [, entry, id, ...rest] = name.text.startsWith(ENTRY_TOOL_PREFIX) ? name.text.trim().split(":") : [];
    if (entry === undefined || id === undefined || rest.length > 0) return [];
    return [
      {
        file,
        entry: { ...name, text: entry },
        id: { ...name, text: id },
        prefix: `${ENTRY_TOOL_PREFIX}${entry}:`,
        isSure: true,
      },
    ];
  });
}

/** The entries that a program's code can call: those of its manifest. Undefined where they are not all known. */
export function siblingsOf({ files, analyzedFor: [first] }: Program): Entry[] | undefined {
  const entries = first && first.listedIn.brokenAt === undefined ? entriesOf(files, first.listedIn) : undefined;
  return entries?.every(({ id }) => id !== undefined) ? entries : undefined;
}

/** The calls, anywhere in the manifest's project, of an entry that runs this executor. */
export function callersOf({ program, executor }: Project): EntryCall[] {
  const own = new Set(executor === mainExecutorOf(program) ? program.entries.map(({ id }) => id) : []);
  const codes = present((own.size > 0 ? (siblingsOf(program) ?? []) : []).map((entry) => codeOf(program.files, entry)));
  return [...new Set(codes.flatMap(sourcesOf))].flatMap(entryCallsIn).filter(({ entry }) => own.has(entry.text));
}

export function isCallable({ body }: Entry): boolean {
  return body?.type?.text !== "bot" && body?.type?.text !== "kanban";
}

/** The project that `entries.get(entryId)` gives in a program's code. */
export function calledProject(program: Program, entryId: string): Project | undefined {
  const entry = siblingsOf(program)?.find(({ id }) => id === entryId);
  const file = entry && executorFileOf(program.files, entry);
  const target = file && (file === program.file ? program : loadProgram(program.files, file));
  const executor = target && mainExecutorOf(target);
  return executor && { program: target, executor };
}
