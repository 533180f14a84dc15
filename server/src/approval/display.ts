// A record's keys and values as an explanation shows them.

import { t } from "../base/messages";
import { printable, shortened, unicodeEscape } from "../base/plain-text";
import { isVisible, type Path } from "./values";

/** In a longer text, the eye does not find the one character that differs. */
const EASY_LENGTH = 40;
const EASY_CHARACTER = /^[!-~\p{Unified_Ideograph}]?$/u;

/** `notes[0].approval`. A key that could be mistaken for a path is quoted. */
export function fieldName(path: Path): string {
  const step = (key: string | number, index: number): string =>
    typeof key === "number" ? `[${key}]` : (index > 0 ? "." : "") + (/^\w{1,60}$/.test(key) ? key : oddKey(key));
  return path.map(step).join("");
}

export function showValue(value: unknown): string {
  return value === undefined ? t("nothing") : showJson(JSON.stringify(value));
}

/** What cannot be seen is written as its escape. */
export function showJson(json: string): string {
  const escaped = (character: string): string => character.split("").map(unicodeEscape).join("");
  return printable(shortened(json)).replace(/[^ -~]/gu, (other) => (isVisible(other) ? other : escaped(other)));
}

/** Says where two texts first differ, unless that is plain to see. */
export function describeDifference(found: string, needed: string): string | undefined {
  let at = 0;
  while (at < found.length && found.codePointAt(at) === needed.codePointAt(at)) at++;
  const isEasy = (text: string): boolean => text.length <= EASY_LENGTH && EASY_CHARACTER.test(characterAt(text, at));
  if (isEasy(found) && isEasy(needed)) return undefined;
  const position = Array.from(found.slice(0, at)).length + 1;
  return t("At character {0} it has {1} instead of {2}.", position, showFrom(found, at), showFrom(needed, at));
}

function showFrom(text: string, at: number): string {
  const character = characterAt(text, at);
  if (character === "") return t("nothing");
  const rest = text.slice(at, at + 12).toWellFormed() + (text.length > at + 12 ? "…" : "");
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return EASY_CHARACTER.test(character) ? showValue(rest) : `${showValue(character)} (U+${code})`;
}

function characterAt(text: string, at: number): string {
  const [character = ""] = text.slice(at, at + 2);
  return character;
}

function oddKey(key: string): string {
  const shown = showValue(key);
  return /^"[\p{L}\p{N}_-]+"$/u.test(shown) ? key : shown;
}
