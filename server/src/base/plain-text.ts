// Users' text on its way into a message, a label or a terminal.

const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST = 120;

/** Spells out what could move a cursor, break a line or reorder the text round it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === "\n" ? "\\n" : unicodeEscape(character)));
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function shortened(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST).toWellFormed()}…` : text;
}

export function quoted(text: string): string {
  return `"${printable(shortened(text))}"`;
}

export function markdownText(text: string): string {
  return printable(text).replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** For VS Code's labels, prompts and notifications, which draw `$(name)` as an icon and `[text](target)` as a link. */
export function withoutMarkup(text: string): string {
  return printable(text).replace(/(?<=[$\]])\(/g, "\u200b(");
}

export function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);
}

export function titleFrom(id: string | undefined): string {
  const words = id?.replace(/[-_]+/g, " ").trim() ?? "";
  return isBlank(words) ? "Untitled" : words.charAt(0).toUpperCase() + words.slice(1);
}
