import { partitionPoint } from "./collections";

/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** A cursor at either edge counts. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start;
}

/** The index of the first span that starts at or after `offset`, in spans sorted by start. */
export function firstFrom(spans: readonly Span[], offset: number): number {
  return partitionPoint(spans, ({ start }) => start < offset);
}

/** The one that holds the character at `offset`, of spans that are sorted and do not overlap. */
export function spanAt(spans: readonly Span[], offset: number): Span | undefined {
  const span = spans[firstFrom(spans, offset + 1) - 1];
  return span && offset < span.end ? span : undefined;
}
