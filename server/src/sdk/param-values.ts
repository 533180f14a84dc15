// What a parameter takes as a value. `field` is its declaration as SteamHarness reads it.

import { present } from "../base/collections";
import { type Json, type JsonObject, textsAt } from "../base/json";
import { t } from "../base/messages";
import { BOOLEAN, matching, type Need, oneOf, text } from "./needs";

export function holdsList({ type, multiple, control }: JsonObject): boolean {
  return type !== "file" && (multiple === true || control === "checkboxes");
}

const TIME = /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/;

function isDate(value: string): boolean {
  // `Date` takes the 30th of February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value);
}

const BY_CONTROL = new Map<Json | undefined, Need>([
  ["date", text(() => t("a date as YYYY-MM-DD"), isDate)],
  ["time", matching(TIME, () => t("a time as HH:mm:ss"))],
  [
    "datetime",
    text(
      () => t("a date and time as YYYY-MM-DDTHH:mm:ss"),
      (value) => isDate(value.slice(0, 10)) && value[10] === "T" && TIME.test(value.slice(11)),
    ),
  ],
  [
    "date-range",
    text(
      () => t("two dates in order, as YYYY-MM-DD/YYYY-MM-DD"),
      (value) => {
        const [from, to] = [value.slice(0, 10), value.slice(11)];
        return isDate(from) && value[10] === "/" && isDate(to) && from <= to;
      },
    ),
  ],
]);

const BY_TYPE = new Map<Json | undefined, Need>([
  [
    "number",
    text(
      () => t("a number"),
      (value) => Number.isFinite(Number(value)),
    ),
  ],
  ["boolean", matching(/^\s*(?:true|false|0|1|yes|no|on|off)\s*$/i, BOOLEAN.describe)],
]);

/** What each value that a schedule preset gives the parameter must be. */
export function presetNeedsOf(field: JsonObject): Need[] {
  const options = textsAt(field.options, "value");
  return present([
    options.length > 0 ? oneOf(...options) : undefined,
    BY_TYPE.get(field.type),
    BY_CONTROL.get(field.control),
  ]);
}
