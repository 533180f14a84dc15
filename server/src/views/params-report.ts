// The `params` and `paramLayout` of the structure report.

import { groupBy } from "../base/collections";
import { asList, asObject, type Json, type JsonObject, textsAt } from "../base/json";
import type { Runnable } from "../model/definitions";
import { fieldDataOf } from "../model/params";
import type { BuiltInParam } from "../sdk/bot-params";
import { FIELDS } from "../sdk/fields";

export function reportParams(runnable: Runnable, builtIn: readonly BuiltInParam[]): JsonObject {
  const { params } = runnable.data;
  const fields = [
    ...builtIn.map(({ name, flag, type, action }) => ({
      name,
      flag,
      type,
      panel: action === undefined ? "slash" : "quick",
    })),
    ...fieldDataOf(runnable),
  ];
  const actions = [...builtInActions(builtIn), ...asList(params).flatMap((entry) => layoutOf(asObject(entry) ?? {}))];
  return {
    params: params !== undefined || fields.length > 0 ? fields.map(normalized) : undefined,
    paramLayout: actions.length > 0 ? { actions } : undefined,
  };
}

function normalized(field: JsonObject): JsonObject {
  const { panel, type, control, options, defaultValue } = field;
  const known = {
    ...field,
    control: FIELDS.control.values.find((word) => word === control),
    options: asList(options).length > 0 ? options : undefined,
  };
  if (panel !== "mode" && panel !== "slash") return known;
  return type === "boolean"
    ? { ...known, defaultValue: defaultValue ?? "false" }
    : { ...known, control: "select", defaultValue: defaultValue ?? textsAt(options, "value")[0] };
}

function builtInActions(builtIn: readonly BuiltInParam[]): JsonObject[] {
  return [...groupBy(builtIn, ({ action }) => action)].flatMap(([id, members]): JsonObject[] => {
    const params = members.map(({ name }) => name);
    return id === undefined ? params.map((name) => ({ kind: "slash", name })) : [{ kind: "quick", id, params }];
  });
}

function layoutOf({ kind, name, visible, id, label, icon, summary, fields }: JsonObject): JsonObject[] {
  if (fields === undefined) return kind === undefined || visible === false ? [] : [{ kind, name }];
  const params = textsAt(
    asList(fields).filter((field) => asObject(field)?.visible !== false),
    "name",
  );
  const shown = new Set<Json>(params);
  return params.length > 0
    ? [{ kind, id, label, params, summary: summary && asList(summary).filter((item) => shown.has(item)), icon }]
    : [];
}
