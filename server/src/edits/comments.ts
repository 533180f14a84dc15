import { visit } from "jsonc-parser";
import { memoized } from "../base/collections";
import { contains, firstFrom, type Span, spanAt } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";
import type { Prose } from "../syntax/prose";
import { isSource } from "./intact";

export const proseOf = memoized((file: TextFile): Prose => {
  if (isSource(file)) return file.facts.prose();
  const comments: Span[] = [];
  visit(file.text, { onComment: (start, length) => void comments.push({ start, end: start + length }) });
  return { comments, literals: [] };
});

/** The comments that begin in `span`. */
export function commentsIn(file: TextFile, span: Span): readonly Span[] {
  // Most spans are settled by this, with no need to scan the file.
  if (!textAt(file, span).includes("/")) return [];
  const { comments } = proseOf(file);
  return comments.slice(firstFrom(comments, span.start), firstFrom(comments, span.end));
}

export function commentAt(file: TextFile, start: number): Span | undefined {
  return commentsIn(file, { start, end: start + 1 })[0];
}

/** Whether it stands anywhere outside comments and literals. */
export function hasWordInCode(file: TextFile, word: RegExp): boolean {
  return [...file.text.matchAll(word)].some(({ index }) => {
    const { comments, literals } = proseOf(file);
    return !spanAt(comments, index) && !spanAt(literals, index);
  });
}

/** The text of `span`, without the comments that end in it. */
export function codeIn(file: TextFile, span: Span): string {
  const comments = commentsIn(file, span).filter((comment) => contains(span, comment));
  const starts = [span.start, ...comments.map(({ end }) => end)];
  return starts.map((start, index) => file.text.slice(start, comments[index]?.start ?? span.end)).join("");
}
