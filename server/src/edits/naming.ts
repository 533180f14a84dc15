import { NAMESPACES } from "../sdk/api";
import { ID_PATTERN } from "../sdk/needs";

/** A valid entrypoint id, as near to `wish` as can be, that is not taken. */
export function freshId(wish: string, taken: readonly string[]): string {
  const slug = wish
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z0-9])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[-_]+|-+$/g, "");
  const stem = ID_PATTERN.test(wish) ? wish : /^[a-z]/.test(slug) ? slug : `entrypoint${slug && "-"}${slug}`;
  const used = new Set(taken);
  return firstFree(
    (count) => (count === 1 ? stem.slice(0, 64) : `${stem.slice(0, 56)}-${count}`),
    (id) => used.has(id),
  );
}

export function firstFree(nameFor: (count: number) => string, isTaken: (name: string) => boolean): string {
  let count = 1;
  while (isTaken(nameFor(count))) count++;
  return nameFor(count);
}

/** "Send reminders project" gives `sendRemindersProject`. Words in other scripts are left out, as SteamHarness ignores them. */
export function variableName(words: string): string {
  const parts = freshId(words, []).split(/[-_]+/);
  return parts.map((part, index) => (index === 0 ? part : part.charAt(0).toUpperCase() + part.slice(1))).join("");
}

const RESERVED_WORDS = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof var void while with yield require module exports`.split(/\s+/),
);

/** Whether declaring it would be a syntax error, or hide a global. */
export function isReserved(name: string): boolean {
  return RESERVED_WORDS.has(name) || NAMESPACES.has(name) || name in globalThis;
}

/** A group's id may be any text, so a title that gives no good slug, as a Chinese one, serves as it is. */
export function freshGroupId(title: string, taken: readonly string[]): string {
  if (/^[a-z][ -~]*$/i.test(title)) return freshId(title, taken);
  const stem = title.trim() || "group";
  return firstFree(
    (count) => (count === 1 ? stem : `${stem}-${count}`),
    (id) => taken.includes(id),
  );
}
