import { type Range, TextDocument } from "vscode-languageserver-textdocument";
import { compareText, memoized } from "./collections";
import type { Span } from "./span";

/** An absolute path with `/`, or the URI of an untitled buffer. Made in `host/identity.ts` alone. */
export type FileId = string;

/** One state of a file. An edit makes a new object, so all that is cached on the old one goes with it. */
export interface TextFile {
  readonly id: FileId;
  readonly text: string;
  /** Set where the text is an editor's. */
  readonly buffer?: { readonly uri: string; readonly version: number } | undefined;
}

export interface Place {
  readonly file: TextFile;
  readonly span: Span;
}

export const linesOf = memoized((file: TextFile) => TextDocument.create(file.id, "", 0, file.text));

export function rangeOf({ file, span }: Place): Range {
  const lines = linesOf(file);
  return { start: lines.positionAt(span.start), end: lines.positionAt(span.end) };
}

/** Line and column as people count them, from 1. */
export interface Point {
  readonly line: number;
  readonly column: number;
}

export function pointOf(file: TextFile, offset: number): Point {
  const { line, character } = linesOf(file).positionAt(offset);
  return { line: line + 1, column: character + 1 };
}

export function textAt(file: TextFile, span: Span): string {
  return file.text.slice(span.start, span.end);
}

export function byPlace(a: Place, b: Place): number {
  return compareText(a.file.id, b.file.id) || a.span.start - b.span.start;
}

/** At the end of the text it is empty. */
export function characterAt({ text }: TextFile, start: number): Span {
  return { start, end: Math.min(start + 1, text.length) };
}

/** Equal for places that start alike. */
export function placeKey({ file, span }: Place): string {
  return `${span.start} ${file.id}`;
}

export function eachPlaceOnce<P extends Place>(places: readonly P[]): P[] {
  return [...new Map(places.map((place) => [placeKey(place), place])).values()];
}
