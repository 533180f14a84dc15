import { type Span, touches } from "../base/span";
import { textAt } from "../base/text-file";
import { codeIn, commentsIn } from "../edits/comments";
import { type Entrypoint, type Executor, isBotCall } from "../model/definitions";
import { executorAround, type Program } from "../model/program";
import { shapeFor } from "../model/reading";
import { BOT } from "../sdk/bot";
import { CONVERSATION_EXECUTOR, ENTRYPOINT, EXECUTOR } from "../sdk/entrypoint";
import type { Field, Shape } from "../sdk/shape";
import type { SourceFile } from "../syntax/file";
import { bare, type Member, type ObjectValue, textOf, type Value } from "../syntax/value";

/** Where the cursor is, in an executor, a bot or an entrypoint. */
export type Site = Surroundings & Spot;

export type KeySite = Extract<Site, { at: "key" }>;
export type ValueSite = Exclude<Site, { at: "key" }>;

interface Surroundings {
  readonly program: Program;
  readonly executor: Executor | undefined;
  readonly entrypoint: Entrypoint | undefined;
  readonly offset: number;
}

type Spot = { readonly object: ObjectValue; readonly shape: Shape } & (
  | { readonly at: "key"; readonly member: Member | undefined }
  /** `value` is what stands at the cursor so far. For `item`, that is in the member's list. */
  | { readonly at: "value" | "item"; readonly member: Member; readonly field: Field; readonly value: Value | undefined }
);

export function siteAt(program: Program, offset: number): Site | undefined {
  const executor = executorAround(program, { start: offset, end: offset });
  const entrypoint = program.entrypoints.findLast(({ object }) => isInside(program.file, object, offset));
  const object = entrypoint?.object ?? executor?.object;
  const spot =
    object && isInside(program.file, object, offset)
      ? descend(program.file, object, executor && !entrypoint ? shapeOf(executor) : ENTRYPOINT, offset)
      : undefined;
  return spot && { ...spot, program, executor, entrypoint, offset };
}

/** An executor with no `projectType` yet is most likely a workflow that is being written. */
function shapeOf({ call, kind, object }: Executor): Shape {
  if (isBotCall(call)) return BOT;
  return kind === "workflow" || !textOf(object, "projectType") ? EXECUTOR : CONVERSATION_EXECUTOR;
}

function descend(file: SourceFile, object: ObjectValue, general: Shape, offset: number): Spot | undefined {
  const shape = shapeFor(object, general) ?? general;
  const member = object.members.findLast(({ start }) => start <= offset);
  if (member && touches(member.key, offset))
    return member.name === undefined ? undefined : { at: "key", object, shape, member };

  const awaitsValue =
    member?.value.start === member?.key.start &&
    member?.form === "property" &&
    /^[ \t]*$/.test(file.text.slice(member.end, offset));
  if (!member || (offset > member.end && !awaitsValue)) {
    const gap = { start: member?.end ?? bare(object).start + 1, end: offset };
    return startsEntry(file, gap, member === undefined) ? { at: "key", object, shape, member: undefined } : undefined;
  }

  // The key that picks the shape may be changed to pick any other.
  const field = (member.name === general.cases?.key ? general : shape).get(member.name ?? "");
  if (!field || member.form !== "property") return undefined;
  if (awaitsValue) return { at: "value", object, shape, member, field, value: undefined };
  const { value } = member;
  const isList = value.kind === "array" && isInside(file, value, offset);
  const inner = isList ? value.items.findLast(({ start }) => start <= offset) : value;
  if (inner?.kind === "object" && isInside(file, inner, offset))
    return field.shape && descend(file, inner, field.shape, offset);
  if (inner && touches(inner, offset))
    return { at: isList ? "item" : "value", object, shape, member, field, value: inner };
  const isFree =
    isList && startsEntry(file, { start: inner?.end ?? bare(value).start + 1, end: offset }, inner === undefined);
  return isFree ? { at: "item", object, shape, member, field, value: undefined } : undefined;
}

/** Between its brackets, or after the first of one that is not closed yet. */
function isInside({ text }: SourceFile, value: Value, offset: number): boolean {
  const { start, end } = bare(value);
  const closed = value.kind === "object" ? value.closed : text[end - 1] === "]";
  return start < offset && (offset < end || (!closed && offset === end));
}

/** Whether a new entry may begin at the end of `gap`, which holds only space, commas and comments. */
function startsEntry(file: SourceFile, gap: Span, isFirst: boolean): boolean {
  const code = codeIn(file, gap);
  const inComment = commentsIn(file, gap).some(
    (comment) => comment.end === gap.end && textAt(file, comment).startsWith("//"),
  );
  return !inComment && /^[\s,]*$/.test(code) && (isFirst || /[,\r\n]/.test(code));
}
