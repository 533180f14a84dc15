import type { Edit } from "../base/finding";
import type { Span } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";

export function replace(file: TextFile, { start, end }: Span, text: string): Edit {
  return { file, span: { start, end }, text };
}

export function insert(file: TextFile, offset: number, text: string): Edit {
  return replace(file, { start: offset, end: offset }, text);
}

const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|(\/\*[^]*?\*\/ ?|\/\/.*\s*)/g;

/** Deletes code, and leaves its comments where it stood. */
export function erase(file: TextFile, span: Span): Edit {
  const comments = [...textAt(file, span).matchAll(STRING_OR_COMMENT)].map(([, comment = ""]) => comment);
  return replace(file, span, comments.join(""));
}

/** Inserts at one offset keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const { span, text: inserted } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    if (span.start < done) throw new Error("Two edits overlap.");
    parts.push(text.slice(done, span.start), inserted);
    done = span.end;
  }
  return parts.join("") + text.slice(done);
}
