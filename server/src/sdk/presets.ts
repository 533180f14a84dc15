// The schedule presets of a manifest's entry.

import { CronPattern } from "croner";
import { compareText } from "../base/collections";
import { asList, asObject, asText, type Json } from "../base/json";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { description, label } from "./fields";
import {
  atMostCharacters,
  atMostItems,
  ID,
  ID_PATTERN,
  matching,
  need,
  NOT_BLANK,
  SOME_ITEMS,
  text,
  wholeNumber,
} from "./needs";
import { type Field, shape } from "./shape";

const subject = "preset";

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

const CRON = text(
  () =>
    t("a cron expression of five fields, with values in range and ranges in order, such as {0}", quoted("0 9 * * 1-5")),
  (expression) =>
    expression.trim().split(/\s+/).length === 5 &&
    succeeds(() => new CronPattern(expression.trim(), undefined, { sloppyRanges: true })),
);

/** Making a formatter takes far longer than all other checks of a preset. */
const knownZones = new Set(["UTC"]);

const TIME_ZONE = text(
  () => t("a time zone, such as {0}", quoted("Asia/Shanghai")),
  (zone) => {
    if (!knownZones.has(zone) && succeeds(() => new Intl.DateTimeFormat("en", { timeZone: zone.trim() })))
      knownZones.add(zone);
    return knownZones.has(zone);
  },
);

const CLOCK_PATTERN = /^\s*(?:[01]\d|2[0-3]):[0-5]\d\s*$/;
const CLOCK = matching(CLOCK_PATTERN, () => t("a time of day as HH:mm"));

/** In this form, times sort as text. */
function clockAt(window: Json, key: "start" | "end"): string | undefined {
  const time = asText(asObject(window)?.[key]);
  return time !== undefined && CLOCK_PATTERN.test(time) ? time.trim() : undefined;
}

const NOT_BACKWARDS = text(
  () => t("no earlier than start"),
  (end, window) => end.trim() >= (clockAt(window, "start") ?? ""),
);

const APART = need(
  () => t("a list of windows that neither overlap nor touch"),
  (windows) =>
    asList(windows)
      .map((window) => ({ start: clockAt(window, "start") ?? "", end: clockAt(window, "end") ?? "" }))
      .filter(({ start, end }) => start !== "" && end !== "")
      .toSorted((a, b) => compareText(a.start, b.start))
      .every(({ start }, index, sorted) => start > (sorted[index - 1]?.end ?? "")),
);

const WINDOW = shape(
  { subject, noun: () => t("a window") },
  {
    start: { type: "string", required: true, needs: [CLOCK], describe: () => t("When the window opens, as HH:mm.") },
    end: {
      type: "string",
      required: true,
      needs: [CLOCK, NOT_BACKWARDS],
      describe: () => t("When the window closes, as HH:mm."),
    },
  },
);

const TRIGGER_TRAITS = { subject, noun: () => t("a trigger") } as const;

const kind: Field = {
  type: "string",
  required: true,
  values: ["cron", "window-interval"],
  describe: () => t("Whether it runs by a cron expression, or at intervals within windows of the day."),
};

const TRIGGERS = new Map([
  [
    "cron",
    shape(TRIGGER_TRAITS, {
      kind,
      expression: {
        type: "string",
        required: true,
        needs: [CRON],
        describe: () => t("Minute, hour, day of the month, month and day of the week."),
      },
    }),
  ],
  [
    "window-interval",
    shape(TRIGGER_TRAITS, {
      kind,
      weekdays: {
        type: "number[]",
        required: true,
        needs: [SOME_ITEMS],
        eachNeeds: [wholeNumber(1, 7)],
        describe: () => t("The days of the week, from 1 to 7."),
      },
      windows: {
        type: "Window[]",
        required: true,
        shape: WINDOW,
        needs: [SOME_ITEMS, atMostItems(12), APART],
        describe: () => t("The parts of the day in which it runs."),
      },
      intervalMinutes: {
        type: "number",
        required: true,
        needs: [wholeNumber(1, 1440)],
        describe: () => t("The minutes between two runs."),
      },
    }),
  ],
]);

export const PRESET = shape(
  { subject, noun: () => t("a schedule preset"), otherKeys: "refused" },
  {
    id: {
      type: "string",
      required: true,
      needs: [text(ID.describe, (id) => ID_PATTERN.test(id.trim()))],
      describe: () => t("The preset's id, unique in the entry."),
    },
    title: { type: "string", required: true, needs: [NOT_BLANK, atMostCharacters(100)], describe: label.describe },
    description: { type: "string", needs: [NOT_BLANK, atMostCharacters(500)], describe: description.describe },
    entrypointId: { type: "string", required: true, describe: () => t("The id of the entrypoint that it runs.") },
    timezone: {
      type: "string",
      required: true,
      needs: [TIME_ZONE],
      describe: () => t("The time zone of the trigger."),
    },
    trigger: {
      type: "Trigger",
      required: true,
      shape: shape({ ...TRIGGER_TRAITS, cases: { key: "kind", shapes: TRIGGERS } }, { kind }),
      describe: () => t("When it runs."),
    },
    paramValues: {
      type: "Record<string, unknown>",
      required: true,
      describe: () => t("The values of the entrypoint's parameters, by name."),
    },
  },
);
