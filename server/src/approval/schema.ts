import { type RecordField, type Section, SECTIONS } from "./fields";

const EMPTY: Readonly<Record<RecordField["type"], unknown>> = {
  text: "",
  identifier: "",
  word: "",
  boolean: false,
  texts: [],
};

/** A record with nothing asserted in it. */
export function skeleton(): Record<string, unknown> {
  return mapped(SECTIONS, (section) => (section.optional ? null : emptySection(section)));
}

/** The same in snippet syntax. Tab stops at each value, and none is filled in: that is for the author to assert. */
export function skeletonSnippet(): string {
  let stop = 0;
  const json = JSON.stringify(skeleton(), null, "\t");
  return `${json.replace(/""|false/g, (blank) => (blank === "false" ? `\${${++stop}:false}` : `"$${++stop}"`))}\n`;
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
