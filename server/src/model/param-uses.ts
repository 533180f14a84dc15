// Which entrypoints' parameters each read of `paramValues` is about.

import { cached, groupBy, memoized, present } from "../base/collections";
import { isUntitled } from "../base/paths";
import { placeKey, textAt } from "../base/text-file";
import { type Callable, functionBehind } from "../resolve/values";
import { PARAM_READERS } from "../sdk/entrypoint";
import type { FunctionCode } from "../syntax/body";
import { functionOf } from "../syntax/facts";
import { fieldOf, itemsOf, stringOf, type StringValue, textOf, type Value } from "../syntax/value";
import type { Runnable } from "./definitions";
import { siblingsOf } from "./entry-calls";
import { executorFileOf } from "./entry-code";
import { type ParamFlow, type ParamRead, traceParams } from "./param-flow";
import { type ParamField, paramsOf } from "./params";
import { checkedEntrypointsOf, loadProgram, type Program } from "./program";

/** An entrypoint, a bot or a conversation, with the program that it is in. */
export interface Owner {
  readonly program: Program;
  readonly runnable: Runnable;
}

/** A function that is handed `paramValues`, with all that hand it theirs. */
export interface Reader extends ParamFlow {
  readonly owners: readonly Owner[];
}

/** One place in the code, however many functions lead to it. */
export interface SharedRead extends ParamRead {
  readonly readers: readonly Reader[];
}

export const readersIn = memoized((program: Program) => findReaders(program, () => true));

function findReaders(program: Program, isWanted: (value: Value, runnable: Runnable) => boolean): Reader[] {
  const { file, modules, executors } = program;
  const functions = new Map<FunctionCode, { callable: Callable; owners: Owner[] }>();
  for (const runnable of [...checkedEntrypointsOf(program), ...executors]) {
    for (const value of handedParams(runnable)) {
      const callable = isWanted(value, runnable) ? functionBehind(modules, file, value) : undefined;
      if (callable)
        cached(functions, callable.code, () => ({ callable, owners: [] })).owners.push({ program, runnable });
    }
  }
  return [...functions.values()].map(({ callable, owners }) => ({ ...traceParams(modules, callable), owners }));
}

/** Past this many, looking each name up in a list costs more than tracing the function. */
const FEW_NAMES = 50;

/** What each self-contained function of the last program reads, by its text. A keystroke changes one at most. */
let lastNames = new Map<string, readonly string[]>();

/** The reads that may be mistakes: all but those of a function, written in place, that reads only declared strings. */
export const doubtfulReadsIn = memoized((program: Program): SharedRead[] => {
  const { file, modules } = program;
  const known = lastNames;
  lastNames = new Map();
  const namesReadBy = (value: Value): readonly string[] | undefined => {
    const code = functionOf(file.facts, value);
    const flow = code && traceParams(modules, { file, code });
    return flow?.isSelfContained ? flow.reads.map(({ name }) => name) : undefined;
  };
  const isDoubtful = (value: Value, runnable: Runnable): boolean => {
    const text = textAt(file, value);
    const names = lastNames.get(text) ?? known.get(text) ?? namesReadBy(value);
    if (!names) return true;
    lastNames.set(text, names);
    const fields = names.length > 0 && runnable.object ? paramsOf(runnable.object).fields : [];
    return (
      names.length > FEW_NAMES ||
      !names.every((name) =>
        fields.some(({ object }) => textOf(object, "name") === name && textOf(object, "type") !== "boolean"),
      )
    );
  };
  return merge(findReaders(program, isDoubtful));
});

/** The values that stand for a function which is handed `paramValues`. */
function handedParams({ object }: Runnable): Value[] {
  const debugged = itemsOf(fieldOf(object, "registry")).map((item) => fieldOf(item, "createInput"));
  return present([...PARAM_READERS.map((key) => fieldOf(object, key)), ...debugged]);
}

export const readsIn = memoized((program: Program): SharedRead[] => merge(readersIn(program)));

/** The program, and those of every other executor that reaches one of its files. It costs a search. */
const peersOf = memoized((program: Program): Program[] => {
  const { file, files, root, entries, reached } = program;
  const own = new Set(reached);
  // The search sees only the folders that were asked for. The manifest's entries are known whichever those are.
  const listed = present((siblingsOf(program) ?? []).map((entry) => executorFileOf(files, entry)));
  const found = isUntitled(file.id) ? [] : files.executorSources(entries[0]?.folder ?? root);
  const peers = [...new Set([...listed, ...found])]
    .filter(({ id }) => id !== file.id)
    .map((other) => loadProgram(files, other))
    .filter((peer) => peer.reached.some((each) => own.has(each)));
  return [program, ...peers];
});

export const readsAround = memoized((program: Program): SharedRead[] => merge(peersOf(program).flatMap(readersIn)));

/** The names whose values go where they cannot be followed, and so may reach any function that is shared. */
export function untracedNamesAround(program: Program): Set<string> {
  const owners = peersOf(program).flatMap((peer) => [
    ...readersIn(peer).flatMap((reader) => (reader.escapes.length > 0 ? reader.owners : [])),
    ...checkedEntrypointsOf(peer)
      .map((runnable) => ({ program: peer, runnable }))
      .filter((owner) => untracedFunctionsOf(owner).length > 0),
  ]);
  return new Set(owners.flatMap(declaredBy).map(({ name }) => name.text));
}

export function untracedFunctionsOf({ program: { modules, file }, runnable }: Owner): Value[] {
  return handedParams(runnable).filter((value) => !functionBehind(modules, file, value));
}

function merge(readers: readonly Reader[]): SharedRead[] {
  const merged = new Map<string, ParamRead & { readers: Reader[] }>();
  for (const reader of readers) {
    for (const read of reader.reads)
      cached(merged, placeKey(read), () => ({ ...read, readers: [] })).readers.push(reader);
  }
  return [...merged.values()];
}

export interface DeclaredParam extends Owner {
  readonly name: StringValue;
  readonly field: ParamField;
}

export function declaredBy(owner: Owner): DeclaredParam[] {
  const { object } = owner.runnable;
  return (object ? paramsOf(object).fields : []).flatMap((field) => {
    const name = stringOf(field.object, "name");
    return name ? [{ ...owner, name, field }] : [];
  });
}

/** What the owners of a function declare, by name. */
export const declaredFor = memoized(({ owners }: Reader) =>
  groupBy(owners.flatMap(declaredBy), ({ name }) => name.text),
);

export function declarationsOf({ name, readers }: SharedRead): DeclaredParam[] {
  return readers.flatMap((reader) => declaredFor(reader).get(name) ?? []);
}
