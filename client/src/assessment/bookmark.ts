// Finds a record again after its file changed, in an editor or on disk.

import type { AssessedRecord } from "../shared";

/** A record among the others of its file, as they were when it was last seen. */
export interface Bookmark {
  readonly uri: string;
  readonly records: readonly AssessedRecord[];
  readonly index: number;
  /** Whether it has been missing since. Whatever is then written in its place is another record. */
  readonly isMissing?: boolean;
}

/** Where the record is among `after`. Undefined if it is gone. */
export function findAgain(bookmark: Bookmark, after: readonly AssessedRecord[]): number | undefined {
  const { records: before, index, isMissing } = bookmark;
  const { start, oldEnd, newEnd } = changedPart(before, after);
  if (index < start) return index;
  if (index >= oldEnd) return index + newEnd - oldEnd;

  const own = before[index];
  const changed = Array.from({ length: newEnd - start }, (_, offset) => start + offset);
  const moved = changed.find((at) => isSame(after[at], own));
  const old = new Set(before.slice(start, oldEnd).map(({ fingerprint }) => fingerprint));
  const edited = changed.filter((at) => idOf(after[at]) === idOf(own) && !old.has(after[at]?.fingerprint ?? ""));
  const named = edited.length === 1 && idOf(own) !== null ? edited[0] : undefined;
  const staysInPlace = oldEnd - start === 1 ? changed.length > 0 : oldEnd === newEnd && edited.includes(index);
  // Of several equal records, there is no telling which one was deleted.
  const equal = after.findLastIndex((record) => isSame(record, own));
  return moved ?? named ?? (staysInPlace && !isMissing ? index : undefined) ?? (equal === -1 ? undefined : equal);
}

/** Whether one new refusal stands in the place of all the records. */
export function isRefusedWhole(after: readonly AssessedRecord[], { records: before }: Bookmark): boolean {
  const [only] = after;
  return after.length === 1 && only !== undefined && "refusal" in only && !before.some((old) => isSame(old, only));
}

/** What is left when the records that both lists start and end with are set aside. */
function changedPart(
  before: readonly AssessedRecord[],
  after: readonly AssessedRecord[],
): { start: number; oldEnd: number; newEnd: number } {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < Math.min(oldEnd, newEnd) && isSame(before[start], after[start])) start++;
  while (start < Math.min(oldEnd, newEnd) && isSame(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    newEnd--;
  }
  return { start, oldEnd, newEnd };
}

function isSame(a: AssessedRecord | undefined, b: AssessedRecord | undefined): boolean {
  return a?.fingerprint === b?.fingerprint;
}

function idOf(record: AssessedRecord | undefined): string | null {
  return record && "route" in record ? record.route.candidateId : null;
}
