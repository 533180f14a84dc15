import { type RecordField, type Section, SECTIONS } from "./fields";

const EMPTY: Readonly<Record<RecordField["type"], unknown>> = {
  text: "",
  identifier: "",
  word: "",
  boolean: false,
  texts: [],
};

/** A record with nothing asserted in it, in snippet syntax. Tab stops at each value. */
export function skeleton(): string {
  let stop = 0;
  // A word is a choice, since JSON's own completion would replace the quotes too, and so end the snippet.
  const blank = ({ type, words }: RecordField): string => {
    if (type === "boolean") return `\${${++stop}|false,true|}`;
    return words ? `"\${${++stop}| ,${words.join(",")}|}"` : `"$${++stop}"`;
  };
  return `${objectCode(SECTIONS, ({ optional, fields }) => (optional ? "null" : objectCode(fields, blank)))}\n`;
}

function objectCode<T>(table: ReadonlyMap<string, T>, codeOf: (value: T) => string): string {
  const members = [...table].map(([key, value]) => `\n"${key}": ${codeOf(value)}`);
  return `{${members.join(",").replaceAll("\n", "\n\t")}\n}`;
}

/** For completion and hover. It rejects nothing: the reader says what is wrong, and would otherwise say it twice. */
export function jsonSchema(): Record<string, unknown> {
  const record = {
    properties: mapped(SECTIONS, (section) => ({
      description: section.describe(),
      examples: [emptySection(section), ...(section.optional ? [null] : [])],
      properties: mapped(section.fields, ({ type, words, describe }) => ({
        description: describe(),
        examples: words ?? (type === "boolean" ? [false, true] : [EMPTY[type]]),
      })),
    })),
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    allowComments: true,
    allowTrailingCommas: true,
    ...record,
    items: record,
  };
}

function emptySection({ fields }: Section): Record<string, unknown> {
  return mapped(fields, ({ type }) => EMPTY[type]);
}

function mapped<T>(table: ReadonlyMap<string, T>, convert: (value: T) => unknown): Record<string, unknown> {
  return Object.fromEntries([...table].map(([key, value]) => [key, convert(value)]));
}
