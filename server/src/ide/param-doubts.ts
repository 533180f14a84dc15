// What may go wrong when a parameter is renamed, although each read of it that is known is renamed too.

import { cached, memoized } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { contains } from "../base/span";
import { type Place, placeKey, textAt } from "../base/text-file";
import type { Runnable } from "../model/definitions";
import { sourcesOf } from "../model/entry-code";
import type { HelperCall } from "../model/param-flow";
import { type Owner, type Reader, readersIn, untracedFunctionsOf } from "../model/param-uses";
import type { Program } from "../model/program";
import { functionBehind } from "../resolve/values";
import { fieldOf } from "../syntax/value";
import { addressOf } from "./symbol";

export async function doubtAboutRenaming(
  program: Program,
  owners: readonly Owner[],
  name: string,
): Promise<string | undefined> {
  const [escape] = owners.flatMap((owner) => escapesOf(owner, name));
  if (escape) {
    return t(
      "At {0}, paramValues goes where it cannot be followed. Code behind that which reads {1} will not be renamed.",
      addressOf(program, escape),
      quoted(name),
    );
  }
  const other =
    owners
      .flatMap(readersOf)
      .flatMap(({ strayKeys }) => strayKeys)
      .find((key) => key.name === name) ?? (await otherCallOfHelper(owners, name));
  return (
    other &&
    t(
      "At {0}, code that looks up {1} also serves something other than paramValues, which will not be renamed.",
      addressOf(program, other),
      quoted(name),
    )
  );
}

/** A thousand entrypoints may be renamed together, so none searches the others' functions. */
const readersByOwner = memoized((program: Program) => {
  const index = new Map<Runnable, Set<Reader>>();
  for (const reader of readersIn(program))
    for (const { runnable } of reader.owners) cached(index, runnable, () => new Set<Reader>()).add(reader);
  return index;
});

function readersOf({ program, runnable }: Owner): Reader[] {
  return [...(readersByOwner(program).get(runnable) ?? [])];
}

function escapesOf({ program, runnable }: Owner, name: string): Place[] {
  const { file, modules } = program;
  const followed = readersOf({ program, runnable });
  const unread = untracedFunctionsOf({ program, runnable });
  // What `resolveParams` returns, and the `paramName` that it is told, are names of parameters too.
  const resolver = functionBehind(modules, file, fieldOf(runnable.object, "resolveParams"));
  const reads = resolver
    ? followed
        .flatMap((reader) => reader.reads)
        .filter((read) => read.name === name && read.file === resolver.file && contains(resolver.code, read.span))
    : [];
  const namesItOtherwise = resolver && textAt(resolver.file, resolver.code).split(name).length - 1 > reads.length;
  return [
    ...followed.flatMap(({ escapes }) => escapes),
    ...unread.map((span) => ({ file, span })),
    ...(namesItOtherwise ? [{ file: resolver.file, span: resolver.code }] : []),
  ];
}

/** A helper that spells the name out would look for the new one in whatever else it is given. */
async function otherCallOfHelper(owners: readonly Owner[], name: string): Promise<Place | undefined> {
  const programs = [...new Set(owners.map(({ program }) => program))];
  const spellsIt = ({ reads }: Reader, { helper }: HelperCall): boolean =>
    reads.some((read) => read.name === name && read.file === helper.file && contains(helper.code, read.span));
  const helperNames = new Set(
    owners
      .flatMap(readersOf)
      .flatMap((reader) => reader.helperCalls.filter((call) => spellsIt(reader, call)))
      .map((call) => textAt(call.file, call.span)),
  );
  if (helperNames.size === 0) return undefined;
  const followed = new Set(programs.flatMap(readersIn).flatMap(({ helperCalls }) => helperCalls.map(placeKey)));
  const { callsOf } = await import("../edits/rewrites/syntax");
  return [...new Set(programs.flatMap(sourcesOf))]
    .flatMap((file) => [...helperNames].flatMap((helper) => callsOf(file, helper).map((span) => ({ file, span }))))
    .find((call) => !followed.has(placeKey(call)));
}
