import { memoized } from "../base/collections";

/** The fields of one kind of object. These tables drive the rules, completion and hover alike. */
export type Shape = ReadonlyMap<string, Field>;

export interface Field {
  /** As TypeScript would write it; `string`, `number`, `boolean` and function types also pick the completion. */
  readonly type: string;
  readonly required?: boolean;
  /** A function, since the locale is not known when the tables load. */
  readonly describe: () => string;
  /** The strings that it, or each of its items, may be. */
  readonly values?: readonly string[];
  /** The shape of its object, or of each of its items. */
  readonly shape?: Shape;
}

export function shape(fields: Readonly<Record<string, Field>>): Shape {
  return new Map(Object.entries(fields));
}

export const requiredFields = memoized((fields: Shape): readonly string[] =>
  [...fields].flatMap(([name, { required }]) => (required ? [name] : [])),
);
