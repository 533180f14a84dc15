// Completes the names of parameters, entries and entrypoints where they are used.

import { type Span, touches } from "../base/span";
import type { FileId, Place } from "../base/text-file";
import { literalIn } from "../edits/style";
import { renameMention } from "../fixes/params";
import { entrypointsById, type Executor } from "../model/definitions";
import { calledProject, entryCallsIn, isCallable, siblingsOf } from "../model/entry-calls";
import { declaredBy, declaredFor, type DeclaredParam, readsIn, type SharedRead } from "../model/param-uses";
import { mainExecutorOf, type Program } from "../model/program";
import { PARAM_VALUES } from "../sdk/entrypoint";
import { ID_PATTERN } from "../sdk/needs";
import type { ManifestFile, SourceFile } from "../syntax/file";
import { cursorInJson } from "../syntax/json";
import { bare, fieldOf, membersOf, type StringValue, textOf } from "../syntax/value";
import type { Workspace } from "../workspace/workspace";
import { heldBy } from "./param-symbol";
import { insideQuotes } from "./symbol";

export interface NameChoice extends Place {
  readonly label: string;
  readonly detail: string | undefined;
  readonly documentation?: string;
  /** What takes the place of `span`, as plain text. */
  readonly text: string;
}

export function namesAt(workspace: Workspace, id: FileId, offset: number): NameChoice[] {
  const file = workspace.loaded(id);
  const choices = workspace
    .programsReading(id)
    .flatMap((program) =>
      file?.kind === "source"
        ? [...paramsInCode(program, file, offset), ...idsInCode(program, file, offset)]
        : file?.kind === "manifest"
          ? inPreset(program, file, offset)
          : [],
    );
  return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
}

function paramsInCode(program: Program, file: SourceFile, offset: number): NameChoice[] {
  // With nothing typed after the dot, the parser takes a word from the next line for the name.
  const afterDot = ({ object, span }: SharedRead): boolean =>
    object !== undefined && object.end < offset && offset <= span.start && file.text[offset - 1] === ".";
  const read = readsIn(program).find((each) => each.file === file && (touches(each.span, offset) || afterDot(each)));
  if (!read) return [];
  const span = touches(read.span, offset) ? read.span : { start: offset, end: offset };
  const inner = insideQuotes({ file, span }).span;
  if (!touches(inner, offset)) return [];
  return read.readers
    .flatMap((reader) => [...declaredFor(reader).values()].flatMap((declared) => declared.slice(0, 1)))
    .map((param) => {
      const name = param.name.text;
      const edit =
        inner === span
          ? renameMention({ ...read, span, shorthand: false }, name)
          : { span: inner, text: literalIn(file.text.charAt(span.start), name).slice(1, -1) };
      return { ...aboutParam(param), file, span: edit.span, text: edit.text };
    });
}

function aboutParam({
  name,
  field: { object },
}: DeclaredParam): Pick<NameChoice, "label" | "detail" | "documentation"> {
  return { label: name.text, detail: textOf(object, "label") ?? textOf(object, "flag"), documentation: heldBy(object) };
}

function idsInCode(program: Program, file: SourceFile, offset: number): NameChoice[] {
  const insideOf = (value: StringValue | undefined): Span | undefined => {
    const span = value && insideQuotes({ file, span: bare(value) }).span;
    return span && touches(span, offset) ? span : undefined;
  };
  for (const { entry, id, prefix = "" } of entryCallsIn(file)) {
    const [inId, inEntry] = [insideOf(id), insideOf(entry)];
    if (inId)
      return entrypointChoices(calledProject(program, entry.text)?.executor, {
        file,
        span: { ...inId, start: Math.min(offset, inId.start + prefix.length) },
      });
    if (!inEntry) continue;
    return (siblingsOf(program) ?? [])
      .filter(isCallable)
      .map(({ id: label = "", body }) => ({ file, span: inEntry, label, detail: body?.name, text: label }));
  }
  return [];
}

function entrypointChoices(executor: Executor | undefined, place: Place): NameChoice[] {
  return (executor?.entrypoints ?? []).flatMap(({ id, title }) =>
    id && ID_PATTERN.test(id.text) ? [{ ...place, label: id.text, detail: title?.text, text: id.text }] : [],
  );
}

function inPreset(program: Program, file: ManifestFile, offset: number): NameChoice[] {
  const presets = program.entries.flatMap(({ body }) => (body.manifest === file ? body.presets : []));
  const preset = presets.find((each) => touches(each, offset));
  const executor = mainExecutorOf(program);
  if (!preset || !executor) return [];
  const { path, isAtKey, typed } = cursorInJson(file.text, offset);
  if (typed && !touches(insideQuotes({ file, span: typed }).span, offset)) return [];
  if (!isAtKey)
    return path.at(-1) === "entrypointId" && typed
      ? entrypointChoices(executor, insideQuotes({ file, span: typed }))
      : [];
  const runnable =
    path.at(-2) === PARAM_VALUES ? entrypointsById(executor).get(textOf(preset, "entrypointId") ?? "") : undefined;
  const given = membersOf(fieldOf(preset, PARAM_VALUES)).filter(({ key }) => !touches(key, offset));
  return (runnable ? declaredBy({ program, runnable }) : [])
    .filter(({ name }) => !given.some((member) => member.name === name.text))
    .map((param) => ({
      ...aboutParam(param),
      file,
      span: typed ?? { start: offset, end: offset },
      text: JSON.stringify(param.name.text),
    }));
}
