import { groupBy, present } from "../base/collections";
import { listed, t } from "../base/messages";
import { markdownText, quoted } from "../base/plain-text";
import { touches } from "../base/span";
import { eachPlaceOnce, type FileId, type Place, placeKey } from "../base/text-file";
import { renameMention, renameWithVariable } from "../fixes/params";
import { blankFault } from "../model/definitions";
import { type Naming, namingsOf } from "../model/param-mentions";
import {
  declarationsOf,
  declaredBy,
  type DeclaredParam,
  readsAround,
  readsIn,
  type SharedRead,
} from "../model/param-uses";
import { optionsOf } from "../model/params";
import type { Program } from "../model/program";
import { holdsList } from "../sdk/param-values";
import { bare, booleanOf, type ObjectValue, staticMembers, textOf } from "../syntax/value";
import { doubtAboutRenaming } from "./param-doubts";
import { insideQuotes, type NameSymbol, plain } from "./symbol";

export function paramAt(program: Program, id: FileId, offset: number): NameSymbol | undefined {
  const isHere = ({ file, span }: Place): boolean => file.id === id && touches(span, offset);
  const runnables = [...program.entrypoints, ...program.executors].filter(
    ({ call }) => program.file.id !== id || touches(call, offset),
  );
  for (const owner of runnables.map((runnable) => ({ program, runnable }))) {
    const declared = declaredBy(owner);
    const named = [...declared.map(placeOf), ...namingsOf(owner)].find(isHere);
    const meant = declared.filter(({ name }) => name.text === named?.name);
    if (named && meant.length > 0) return symbolFor(program, named, meant);
  }
  const read = readsIn(program).find(isHere);
  const meant = read ? declarationsOf(read) : [];
  return read && meant.length > 0 ? symbolFor(program, read, meant) : undefined;
}

function placeOf({ program, name }: DeclaredParam): Naming {
  return { file: program.file, span: bare(name), name: name.text };
}

function symbolFor(program: Program, here: Naming | SharedRead, meant: readonly DeclaredParam[]): NameSymbol {
  const { name } = here;
  return {
    ...insideQuotes(here),
    name,
    describe: () => meant.slice(0, 1).flatMap(aboutParam),
    definitions: () => meant.map(placeOf),
    uses: () => tiedTo(program, meant, name).uses,
    async rename(to) {
      if (to === name) return { outcome: [] };
      const { declared, uses } = tiedTo(program, meant, name);
      const isTaken = declared.some((owner) => declaredBy(owner).some((other) => other.name.text === to));
      const refusal =
        blankFault("name", to) ??
        (isTaken ? t("Another parameter already has the name {0}. Give this one its own.", quoted(to)) : undefined);
      if (refusal !== undefined) return { outcome: { refusal } };
      const programs = [...new Set(declared.map((owner) => owner.program))];
      const own = "values" in here && here.shorthand ? await renameWithVariable(programs, here, to) : undefined;
      const others = [...declared.map(placeOf), ...uses].filter((place) => !own || placeKey(place) !== placeKey(here));
      return {
        outcome: [...(own ?? []), ...others.map((place) => renameMention(place, to))],
        doubt: await doubtAboutRenaming(program, declared, name),
      };
    },
  };
}

/** Entrypoints that share a read of a name must rename it together, and so must those that share one with them. */
function tiedTo(
  program: Program,
  meant: readonly DeclaredParam[],
  name: string,
): { declared: DeclaredParam[]; uses: Naming[] } {
  const reads = readsAround(program).filter((read) => read.name === name);
  const readsOf = groupBy(
    reads.flatMap((read) => declarationsOf(read).map(({ field }) => ({ field, read }))),
    ({ field }) => field,
  );
  const declared = new Map(meant.map((param) => [param.field, param]));
  const tied = new Set<SharedRead>();
  for (const field of declared.keys()) {
    for (const { read } of readsOf.get(field) ?? []) {
      if (tied.has(read)) continue;
      tied.add(read);
      for (const other of declarationsOf(read)) declared.set(other.field, other);
    }
  }
  const named = [...declared.values()].flatMap(namingsOf).filter((naming) => naming.name === name);
  return { declared: [...declared.values()], uses: eachPlaceOnce([...tied, ...named]) };
}

function aboutParam({ name, field: { object } }: DeclaredParam): string[] {
  const [type = "string", flag, initial, fixed] = ["type", "flag", "defaultValue", "fixedValue"].map((key) =>
    textOf(object, key),
  );
  const facts = [
    flag,
    type,
    booleanOf(object, "required") ? t("required") : undefined,
    initial === undefined ? undefined : t("default {0}", quoted(initial)),
    fixed === undefined ? undefined : t("always {0}", quoted(fixed)),
  ];
  const options = optionsOf(object)?.map(({ value }) => quoted(value));
  return present([
    `**${plain(textOf(object, "label")?.trim() || name.text)}** · ${plain(present(facts).join(" · "))}`,
    markdownText(textOf(object, "description") ?? "") || undefined,
    options && markdownText(t("Options: {0}", listed(options))),
    markdownText(heldBy(object)),
  ]);
}

/** What `paramValues` has for it at run time. */
export function heldBy(field: ObjectValue): string {
  const type = textOf(field, "type");
  if (holdsList(staticMembers(field))) return t("It holds a list of strings.");
  if (type === "boolean")
    return t("It holds the string {0} or {1}, or an empty one if it is not given.", quoted("true"), quoted("false"));
  if (type === "file") return t("It holds a string: one path, or a JSON array of files.");
  return type === "number"
    ? t("It holds a string, which is still to be turned into a number.")
    : t("It holds a string.");
}
