import { memoized } from "../base/collections";
import { ACTION_KINDS } from "../sdk/params";
import { parseJson } from "../syntax/json";
import { booleanOf, fieldOf, itemsOf, type ObjectValue, textOf, type Value } from "../syntax/value";

export interface ParamField {
  readonly role: "field";
  readonly object: ObjectValue;
  readonly panel: ParamAction["kind"] | undefined;
}

export interface ParamAction {
  readonly role: "action";
  readonly object: ObjectValue;
  readonly kind: (typeof ACTION_KINDS)[number];
  readonly fields: readonly ParamField[];
}

export interface Params {
  /** The top level, in source order. */
  readonly entries: readonly (ParamField | ParamAction)[];
  readonly actions: readonly ParamAction[];
  /** Nested ones included. */
  readonly fields: readonly ParamField[];
  /** Lists that are no array literal, and elements that are no object literal. */
  readonly unreadable: readonly { readonly value: Value; readonly expected: "array" | "object" }[];
  /** Each `kind` that makes no action. Nothing else of its object is read: it is unclear what was meant. */
  readonly strayKinds: readonly { readonly value: Value; readonly nested: boolean }[];
}

/** The `params` of an entrypoint's or a conversation's object. */
export const paramsOf = memoized((owner: ObjectValue): Params => {
  const unreadable: Params["unreadable"][number][] = [];
  const strayKinds: Params["strayKinds"][number][] = [];

  function read(list: Value | undefined, panel: ParamField["panel"]): (ParamField | ParamAction)[] {
    if (list && list.kind !== "array") unreadable.push({ value: list, expected: "array" });
    return itemsOf(list).flatMap((object): (ParamField | ParamAction)[] => {
      if (object.kind !== "object") {
        unreadable.push({ value: object, expected: "object" });
        return [];
      }
      const written = fieldOf(object, "kind");
      if (!written) return [{ role: "field", object, panel }];
      const kind = ACTION_KINDS.find((known) => written.kind === "string" && written.text === known);
      if (kind && !panel)
        return [{ role: "action", object, kind, fields: read(fieldOf(object, "fields"), kind).filter(isField) }];
      strayKinds.push({ value: written, nested: panel !== undefined });
      return [];
    });
  }

  const entries = read(fieldOf(owner, "params"), undefined);
  return {
    entries,
    actions: entries.filter((entry) => entry.role === "action"),
    fields: entries.flatMap((entry) => (isField(entry) ? entry : entry.fields)),
    unreadable,
    strayKinds,
  };
});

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
    const value = textOf(item, "value");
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
