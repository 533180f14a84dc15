import { present } from "../base/collections";
import { touches } from "../base/span";
import type { FileId, Place } from "../base/text-file";
import type { Entrypoint } from "../model/definitions";
import { type SharedGroup, sharedGroupOf } from "../model/groups";
import type { Program, Project } from "../model/program";
import { type Mention, usesOfId, usesOfIds } from "../model/references";
import { bare, type StringValue } from "../syntax/value";

/** A string that names something, and so can be followed and renamed. */
export type NameSymbol = Mention & { readonly project: Project } & (
    | { readonly kind: "entrypoint"; readonly entrypoint: Entrypoint }
    | { readonly kind: "group"; readonly group: SharedGroup; readonly part: "id" | "title" }
  );

/** `programs` are those that read the file: its own, or for a manifest those of its entries. */
export function symbolAt(programs: readonly Program[], id: FileId, offset: number): NameSymbol | undefined {
  const projects = programs.flatMap((program) => program.executors.map((executor) => ({ program, executor })));
  return present(projects.map((project) => symbolIn(project, id, offset)))[0];
}

function symbolIn(project: Project, fileId: FileId, offset: number): NameSymbol | undefined {
  const { program, executor } = project;
  const { file } = program;
  const isHere = (value: StringValue | undefined): value is StringValue =>
    value !== undefined && touches(bare(value), offset);

  const use = usesOfIds(project).find((mention) => mention.file.id === fileId && isHere(mention.value));
  const used = use && executor.entrypoints.find(({ id }) => id?.text === use.value.text);
  if (used) return { ...use, project, kind: "entrypoint", entrypoint: used };

  const entrypoint = file.id === fileId ? executor.entrypoints.find(({ call }) => touches(call, offset)) : undefined;
  if (entrypoint && isHere(entrypoint.id))
    return { file, value: entrypoint.id, project, kind: "entrypoint", entrypoint };
  const group = sharedGroupOf(executor, entrypoint);
  for (const part of ["id", "title"] as const) {
    const value = entrypoint?.group?.[part];
    if (group && isHere(value)) return { file, value, project, kind: "group", group, part };
  }
  return undefined;
}

/** For a group, the declaration that the others must match. */
export function definitionOf(symbol: NameSymbol): Place {
  const { file } = symbol.project.program;
  const declared =
    symbol.kind === "entrypoint"
      ? symbol.entrypoint.id
      : (symbol.group.majority[0] ?? symbol.group.members[0])?.group[symbol.part];
  return { file, span: bare(declared ?? symbol.value) };
}

/** The definition included. */
export function referencesTo(symbol: NameSymbol): Place[] {
  const { file } = symbol.project.program;
  if (symbol.kind === "group") {
    return present(symbol.group.members.map(({ group }) => group[symbol.part])).map((value) => ({
      file,
      span: bare(value),
    }));
  }
  const uses = usesOfId(symbol.project, symbol.value.text).map((use) => ({ file: use.file, span: bare(use.value) }));
  return [definitionOf(symbol), ...uses];
}
