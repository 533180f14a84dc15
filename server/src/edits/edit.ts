import type { Edit } from "../base/finding";
import type { Span } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";
import { commentsIn } from "./comments";

export function replace(file: TextFile, { start, end }: Span, text: string): Edit {
  return { file, span: { start, end }, text };
}

export function insert(file: TextFile, offset: number, text: string): Edit {
  return replace(file, { start: offset, end: offset }, text);
}

/** Replaces code, and leaves its comments in front of the new code. */
export function overwrite(file: TextFile, span: Span, code: string): Edit {
  const comments = commentsIn(file, span).map((comment) => {
    const space = textAt(file, comment).startsWith("//") ? /^\s*/ : /^ ?/;
    return textAt(file, comment) + (space.exec(file.text.slice(comment.end, span.end))?.[0] ?? "");
  });
  return replace(file, span, comments.join("") + code);
}

export function erase(file: TextFile, span: Span): Edit {
  return overwrite(file, span, "");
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
