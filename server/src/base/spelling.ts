import { distance } from "fastest-levenshtein";

function gap(typed: string, known: string): number {
  const fold = (word: string): string =>
    word
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  const [a, b] = [fold(typed), fold(known)];
  const letters = (word: string): string => word.split("").toSorted().join("");
  const edits = distance(a, b);
  // Two letters that changed places are one slip.
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

export function nearestFirst(typed: string, known: readonly string[]): string[] {
  return known
    .map((word) => ({ word, gap: gap(typed, word) }))
    .toSorted((a, b) => a.gap - b.gap)
    .map(({ word }) => word);
}

/** Among more words than this a guess is worth little, and would cost each finding a pass over them all. */
const MOST_CANDIDATES = 200;

/** The known word that `typed` is a slip for: another case or separator, or a letter or two off. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  if (known.length > MOST_CANDIDATES) return undefined;
  const close = known.filter((word) => gap(typed, word) <= (word.length > 4 ? 2 : 1));
  return nearestFirst(typed, close)[0];
}
