// Adding and removing top-level statements, also in code that leaves out its semicolons.

import type { Edit } from "../base/finding";
import { contains, type Span } from "../base/span";
import type { SourceFile } from "../syntax/file";
import { erase, insert, replace } from "./edit";
import { BLANK_LINE, headerEnd } from "./header";
import { matchAt, pastTrailingComments, semicolonOf, styleOf, withOwnLines } from "./style";

export function statementAround({ facts }: SourceFile, span: Span): Span {
  return facts.statements.find((statement) => contains(statement, span)) ?? span;
}

/** Puts a declaration, given without its semicolon, before the statement that holds `span`. */
export function declareBefore(file: SourceFile, span: Span, code: string): Edit {
  const { statements } = file.facts;
  const next = statementAround(file, span);
  const previous = statements[statements.indexOf(next) - 1];
  const at = previous ? pastTrailingComments(file, previous.end) : headerEnd(file);
  const gap = styleOf(file).lineEnd.repeat(2);
  const declaration = code + (wouldContinue(file, next) ? ";" : semicolonOf(file));
  if (at === 0) return insert(file, 0, declaration + gap);
  return insert(
    file,
    at,
    gap + declaration + (matchAt(file, BLANK_LINE, at) === undefined ? styleOf(file).lineEnd : ""),
  );
}

/** Removes a statement and keeps its comments, but for those in `moved`, which go elsewhere. */
export function removeStatement(file: SourceFile, span: Span, moved: Span): Edit {
  const { statements } = file.facts;
  const index = statements.findIndex((statement) => contains(statement, span));
  const [previous, next] = [statements[index - 1], statements[index + 1]];
  const isOpen = previous && file.text[previous.end - 1] !== ";";
  const lines = withOwnLines(file, span);
  const separates = isOpen && next && (wouldContinue(file, next) || !lines);
  const blankLine = lines && matchAt(file, /\r?\n/y, lines.end);
  const whole = lines && !separates ? { start: lines.start, end: lines.end + (blankLine?.length ?? 0) } : span;
  const comments = [
    erase(file, { start: whole.start, end: moved.start }),
    erase(file, { start: moved.end, end: whole.end }),
  ];
  return replace(file, whole, (separates ? ";" : "") + comments.map(({ text }) => text).join(""));
}

/** Whether a statement would be read as the rest of an expression before it that has no semicolon. */
function wouldContinue({ text }: SourceFile, statement: Span): boolean {
  return "([`+-/<".includes(text.charAt(statement.start));
}
