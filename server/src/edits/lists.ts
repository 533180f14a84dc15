// Adding to and taking from comma-separated lists, in the layout that the list already has.

import type { Edit } from "../base/finding";
import type { Span } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";
import { type ArrayValue, bare, type ListEntry } from "../syntax/value";
import { erase, insert, replace } from "./edit";
import { type Code, indentAt, layOut, matchAt, pastTrailingComments, startsLine, styleOf, withOwnLines } from "./style";

export interface List {
  /** Brackets included. */
  readonly span: Span;
  readonly entries: readonly ListEntry[];
}

/** Inserts after `previous`, or at the start. */
export function insertInto(
  file: TextFile,
  list: List,
  previous: ListEntry | undefined,
  codes: readonly Code[],
): Edit[] {
  const neighbour = previous ?? list.entries[0];
  if (!neighbour) return [fill(file, list.span, codes)];
  const ownLines = startsLine(file, neighbour.start);
  const indent = indentAt(file, neighbour.start);
  const gap = ownLines ? styleOf(file).lineEnd + indent : " ";
  const added = codes.map((code) => gap + layOut(file, code, indent)).join(",");
  const after = previous?.tail ?? list.span.start + 1;
  const at = ownLines ? pastTrailingComments(file, after) : after;
  if (!previous || previous.tail > previous.end) return [insert(file, at, `${added},`)];
  return at === previous.end
    ? [insert(file, at, `,${added}`)]
    : [insert(file, previous.end, ","), insert(file, at, added)];
}

export function appendItem(file: TextFile, array: ArrayValue, code: Code): Edit[] {
  const last = array.items.at(-1);
  const previous = last && { start: last.start, end: last.end, tail: array.tail };
  return insertInto(file, { span: bare(array), entries: previous ? [previous] : [] }, previous, [code]);
}

export function removeFrom(file: TextFile, entries: readonly ListEntry[], entry: ListEntry): Edit {
  const span = { start: entry.start, end: entry.tail };
  const kept = erase(file, span);
  if (kept.text !== "") return kept;
  const lines = withOwnLines(file, span);
  if (lines) return replace(file, lines, "");
  const previous = entries[entries.indexOf(entry) - 1];
  if (previous && entry.tail === entry.end && !startsLine(file, entry.start))
    return erase(file, { start: previous.end, end: entry.end });
  return replace(file, { start: span.start, end: span.end + (matchAt(file, / */y, span.end)?.length ?? 0) }, "");
}

function fill(file: TextFile, brackets: Span, codes: readonly Code[]): Edit {
  const inside = brackets.start + 1;
  const { lineEnd, indentUnit } = styleOf(file);
  const broken = /[\r\n]/.test(textAt(file, brackets));
  const oneLiners = codes.filter((code) => typeof code === "string").filter((code) => !code.includes("\n"));
  if (!broken && oneLiners.length === codes.length) return insert(file, inside, ` ${oneLiners.join(", ")} `);
  const outer = indentAt(file, brackets.start);
  const lines = codes.map((code) => `${lineEnd}${outer}${indentUnit}${layOut(file, code, outer + indentUnit)},`);
  return insert(file, pastTrailingComments(file, inside), lines.join("") + (broken ? "" : lineEnd + outer));
}
