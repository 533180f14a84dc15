import { memoized } from "../base/collections";
import { asList, asObject, type JsonObject } from "../base/json";
import { boundsIn } from "../sdk/fields";
import { ACTIONS, COMPOSER_KINDS } from "../sdk/params";
import { parseJson } from "../syntax/json";
import {
  booleanOf,
  fieldOf,
  hasHiddenMembers,
  itemsOf,
  type ObjectValue,
  textOf,
  toJson,
  type Value,
} from "../syntax/value";
import type { Reading } from "./reading";

export interface ParamField {
  readonly role: "field";
  readonly object: ObjectValue;
  /** The kind of the action that holds it, or its own in a bot. */
  readonly panel: ParamAction["kind"] | (typeof COMPOSER_KINDS)[number] | undefined;
}

export interface ParamAction {
  readonly role: "action";
  readonly object: ObjectValue;
  readonly kind: (typeof ACTIONS)[number][0];
  readonly fields: readonly ParamField[];
}

export interface Params {
  /** The top level, in source order. */
  readonly entries: readonly (ParamField | ParamAction)[];
  readonly actions: readonly ParamAction[];
  /** Nested ones included. */
  readonly fields: readonly ParamField[];
  /** False where a list, an element or a name cannot be read, so that there may be more. */
  readonly complete: boolean;
}

/** The `params` of an entrypoint's, a bot's or a conversation's object, as they are written. */
export const paramsOf = memoized((owner: ObjectValue): Params => {
  let complete = !hasHiddenMembers(owner);

  function read(list: Value | undefined, panel: ParamAction["kind"] | undefined): (ParamField | ParamAction)[] {
    complete &&= !list || list.kind === "array";
    return itemsOf(list).flatMap((object): (ParamField | ParamAction)[] => {
      const written = panel ? undefined : textOf(object, "kind");
      const kind = ACTIONS.find(([known]) => known === written)?.[0];
      complete &&= kind !== undefined || textOf(object, "name") !== undefined;
      if (object.kind !== "object") return [];
      if (kind)
        return [{ role: "action", object, kind, fields: read(fieldOf(object, "fields"), kind).filter(isField) }];
      const own = COMPOSER_KINDS.find((known) => known === written);
      // With any other kind it is unclear what was meant.
      return written === own ? [{ role: "field", object, panel: panel ?? own }] : [];
    });
  }

  const entries = read(fieldOf(owner, "params"), undefined);
  const fields = entries.flatMap((entry) => (isField(entry) ? entry : entry.fields));
  return { entries, actions: entries.filter((entry) => entry.role === "action"), fields, complete };
});

/** The fields as SteamHarness reads them, flattened, each with its `panel`. */
export const fieldDataOf = memoized(({ data }: Reading): JsonObject[] =>
  asList(data.params).flatMap((json) => {
    const { kind, ...entry } = asObject(json) ?? {};
    const fields = entry.fields === undefined ? [entry] : asList(entry.fields);
    return fields.map((field) => ({ ...asObject(field), panel: kind }));
  }),
);

function isField(entry: ParamField | ParamAction): entry is ParamField {
  return entry.role === "field";
}

export interface Option {
  readonly value: string;
  readonly label: string | undefined;
  readonly description: string | undefined;
}

/** The options of a field, if it has some and all can be read. */
export function optionsOf(field: ObjectValue): Option[] | undefined {
  const items = itemsOf(fieldOf(field, "options"));
  const options = items.flatMap((item) => {
    const value = item.kind === "string" ? item.text : textOf(item, "value");
    return value === undefined
      ? []
      : [{ value, label: textOf(item, "label"), description: textOf(item, "description") }];
  });
  return options.length > 0 && options.length === items.length ? options : undefined;
}

export function takesSeveral(field: ObjectValue): boolean {
  return booleanOf(field, "multiple") === true || textOf(field, "control") === "checkboxes";
}

/** The values in the default of a field that takes several: a JSON array, or one value as it stands. */
export function valuesIn(text: string): string[] {
  const list = /^\s*\[\s*["\]]/.test(text) ? parseJson(text).root : undefined;
  if (list?.kind !== "array") return text === "" ? [] : [text];
  return list.items.flatMap((item) => (item.kind === "string" ? [item.text] : []));
}

export function boundsOf(field: ObjectValue): { min: number; max: number } | undefined {
  return boundsIn(toJson(fieldOf(field, "range")));
}
