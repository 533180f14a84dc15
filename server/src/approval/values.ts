// Looking at any value as a record.

/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];

/** Any character but white space, controls, and those drawn as nothing, such as a zero-width space or a blank Braille cell. */
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/u;

export function valueAt(record: unknown, section: string, key?: string): unknown {
  const value = isObject(record) ? record[section] : undefined;
  if (key === undefined) return value;
  return isObject(value) ? value[key] : undefined;
}

/** Only text or a number says something: `true`, `{}` and `[]` name no candidate and give no reason. */
export function isFilled(value: unknown): value is string | number {
  return typeof value === "string" ? isVisible(value) : Number.isFinite(value);
}

export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

/** Null, false, blank text, or a list or object with nothing in it. */
export function saysNothing(value: unknown): boolean {
  if (typeof value === "string") return !isVisible(value);
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === undefined || value === null || value === false;
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Case, separators, full-width letters and a closing full stop are ways of typing a word, not other words. */
export function asWord(text: string): string {
  if (/^[a-z_]*$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[.。]$/, "")
    .replace(/[\s-]+/g, "_");
}
