import { type ParseError, visit } from "jsonc-parser";
import { t } from "../base/messages";
import { type Refusal, refuseFile, syntaxError, tooDeep } from "./refusal";

export interface Slice {
  readonly start: number;
  readonly end: number;
}

export const JSON_OPTIONS = { allowTrailingComma: true };

const TRIVIA = /(?:[ \t\r\n]+|\/\/.*|\/\*[^]*?\*\/)/y;

/** Where each record of a file is. `name` is absent for a selection, an untitled buffer or standard input. */
export function splitRecords(text: string, name: string | undefined, within: Slice): Slice[] | Refusal {
  const start = pastTrivia(text, within.start);
  if (start >= within.end) return refuseFile(t("There is no record here: it is empty."), within.start);
  const content = { start, end: within.end };
  const isArray = text[start] === "[";
  const mayBeLines =
    name === undefined
      ? !isArray && /[\r\n] ?\{ *"/.test(text.slice(start, within.end))
      : /\.(?:jsonl|ndjson)$/i.test(name);
  if (!isArray && !mayBeLines) return [withoutComma(text, content)];
  // What is valid as one value is one, whatever its name.
  const parts = partsOf(text, content);
  if (!Array.isArray(parts)) return mayBeLines ? lines(text, content) : parts;
  if (!isArray) return [content];
  return parts.length > 0 ? parts : refuseFile(t("There is no record here: the array is empty."), start);
}

function lines(text: string, { start, end }: Slice): Slice[] {
  const line = /[^\r\n]*/y;
  const slices: Slice[] = [];
  for (let at = start; at < end; at = pastTrivia(text, line.lastIndex)) {
    line.lastIndex = at;
    line.test(text);
    slices.push(withoutComma(text, { start: at, end: Math.min(line.lastIndex, end) }));
  }
  return slices;
}

/** The values just inside one value. A syntax error refuses them all: a stray bracket could cut a section off a record and let the rest pass. */
function partsOf(text: string, { start, end }: Slice): Slice[] | Refusal {
  const slices: Slice[] = [];
  let failure: ParseError | undefined;
  let depth = 0;
  let opened = 0;
  const open = (offset: number): void => {
    if (++depth === 2) opened = offset;
  };
  const close = (offset: number): void => {
    if (--depth === 1) slices.push({ start: start + opened, end: start + offset + 1 });
  };
  try {
    visit(
      text.slice(start, end),
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: (_, offset, length) => {
          if (depth === 1) slices.push({ start: start + offset, end: start + offset + length });
        },
        onError: (error, offset, length) => void (failure ??= { error, offset, length }),
      },
      JSON_OPTIONS,
    );
  } catch (error) {
    if (error instanceof RangeError) return tooDeep(start + opened);
    throw error;
  }
  return failure ? syntaxError(text, start, failure) : slices;
}

/** A record picked from a list, or one line of a file that was an array once, may bring its comma along. */
function withoutComma(text: string, { start, end }: Slice): Slice {
  const record = text.slice(start, end).trimEnd();
  return { start, end: record.endsWith("},") ? start + record.length - 1 : end };
}

function pastTrivia(text: string, offset: number): number {
  let at = offset;
  for (TRIVIA.lastIndex = at; TRIVIA.test(text);) at = TRIVIA.lastIndex;
  return at;
}
