import { isBlank } from "../base/plain-text";
import { ID_PATTERN } from "../model/definitions";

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

export function titleFrom(id: string | undefined): string {
  const words = id?.replace(/[-_]+/g, " ").trim() ?? "";
  return isBlank(words) ? "Untitled" : words.charAt(0).toUpperCase() + words.slice(1);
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
