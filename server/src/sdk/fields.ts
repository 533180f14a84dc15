// The fields of a parameter.

import { asNumber, asObject, type Json } from "../base/json";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { number } from "./needs";
import { absentBeside, BOOLEAN, COUNT, type Need, need, NOT_BLANK, POSITIVE, STRING, words } from "./needs";
import { type Field, shape } from "./shape";

export const CHOICE_CONTROLS = ["select", "radio", "checkboxes"];
export const DATE_CONTROLS = ["date", "time", "datetime", "date-range"];

/** A literal that goes into the structure report. Anything else is accepted, and left out of it. */
export const REPORTED = { reads: "literal", unread: "dropped" } as const;

export const label: Field = { type: "string", ...REPORTED, describe: () => t("The text that users see.") };
export const description: Field = { type: "string", ...REPORTED, describe: () => t("A longer explanation for users.") };
const command: Field = { type: "string", ...REPORTED, describe: () => t("The command that stands for it.") };

export const OPTION = shape(
  { subject: "param", noun: () => t("an option"), otherKeys: "ignored", namedBy: "value", shortFor: "value" },
  {
    value: {
      type: "string",
      required: true,
      ...REPORTED,
      describe: () => t("What the workflow receives for this choice."),
    },
    label,
    description,
    command,
  },
);

function pixels(least?: string): Field {
  const atLeast = (key: string): Need =>
    number(
      () => t("at least {0}", quoted(key)),
      (value, image) => value >= (asNumber(image[key]) ?? value),
    );
  const needs = least === undefined ? [COUNT] : [COUNT, atLeast(least)];
  return {
    type: "number",
    reads: "literal",
    anyForm: true,
    needs,
    describe: () => t("A bound on the image, in whole pixels."),
  };
}

const IMAGE = shape(
  { subject: "param", noun: () => t("the limits of an image"), otherKeys: "refused", refusesSpread: true },
  {
    crop: { type: "boolean", reads: "literal", anyForm: true, describe: () => t("Whether users crop the image.") },
    minWidth: pixels(),
    minHeight: pixels(),
    maxWidth: pixels("minWidth"),
    maxHeight: pixels("minHeight"),
  },
);

/** Undefined while the bounds are unreadable or themselves at fault. */
export function boundsIn(range: Json | undefined): { min: number; max: number } | undefined {
  const { min, max } = asObject(range) ?? {};
  return typeof min === "number" && typeof max === "number" && min < max ? { min, max } : undefined;
}

const ABOVE_MIN = number(
  () => t("a number above min"),
  (max, range) => max > (asNumber(range.min) ?? -Infinity),
);

// In plain floating point, as SteamHarness has it: 0.2 does not fit between 0.1 and 0.3.
const WITHIN_RANGE = number(
  () => t("at most max - min, as JavaScript computes it"),
  (step, range) => {
    const bounds = boundsIn(range);
    return !bounds || step <= bounds.max - bounds.min;
  },
);

const bound = { type: "number", required: true, reads: "literal" } as const;

const RANGE = shape(
  { subject: "param", noun: () => t("a range") },
  {
    min: { ...bound, describe: () => t("The lowest value.") },
    max: { ...bound, needs: [ABOVE_MIN], describe: () => t("The highest value.") },
    step: { ...bound, needs: [POSITIVE, WITHIN_RANGE], describe: () => t("The distance between two values.") },
  },
);

const AUDIO = shape(
  { subject: "param", noun: () => t("the limits of a recording") },
  {
    maxDurationSeconds: {
      type: "number",
      ...REPORTED,
      needs: [POSITIVE],
      describe: () => t("The longest recording, in seconds."),
    },
    maxBytes: { type: "number", ...REPORTED, needs: [COUNT], describe: () => t("The largest recording, in bytes.") },
  },
);

const USER_SETTING = shape(
  { subject: "param", noun: () => t("a user setting") },
  {
    key: {
      type: "string",
      required: true,
      reads: "literal",
      ...words("agent.permissionPolicy", "agent.model"),
      describe: () => t("The user's setting that supplies the value."),
    },
    mode: {
      type: "string",
      reads: "literal",
      ...words("default", "fixed"),
      describe: () => t("Whether the setting is a starting value or cannot be changed."),
    },
  },
);

export const FIELDS = {
  name: {
    type: "string",
    required: true,
    reads: "literal",
    needs: [NOT_BLANK],
    describe: () => t("The key of the value in paramValues, unique in the entrypoint."),
  },
  flag: {
    type: "string",
    required: true,
    reads: "literal",
    needs: [NOT_BLANK],
    describe: () => t("The command-line flag, such as --topic. Every parameter needs one, a positional too."),
  },
  type: {
    type: "string",
    ...REPORTED,
    fallback: "string",
    values: ["string", "number", "boolean", "positional", "file"],
    describe: () => t("The kind of value."),
  },
  shortFlag: { type: "string", ...REPORTED, needs: [NOT_BLANK], describe: () => t("The short flag, such as -t.") },
  label,
  description,
  command,
  defaultValue: {
    type: "string",
    ...REPORTED,
    describe: () => t("The starting value. Always a string, also for numbers and booleans."),
  },
  fixedValue: {
    type: "string",
    ...REPORTED,
    needs: [STRING, absentBeside("defaultValue"), absentBeside("userSetting")],
    describe: () => t("A value that users cannot change. Always a string."),
  },
  required: { type: "boolean", ...REPORTED, describe: () => t("Whether a value must be given.") },
  multiple: { type: "boolean", ...REPORTED, describe: () => t("Whether it takes several values.") },
  visible: { type: "boolean", ...REPORTED, needs: [BOOLEAN], describe: () => t("Whether users see it.") },
  resolveOnInput: { type: "boolean", ...REPORTED, describe: () => t("Whether typing in it calls resolveParams.") },
  options: {
    type: "Option[]",
    shape: OPTION,
    reads: "naked",
    unread: "dropped",
    describe: () => t("The values to choose from."),
  },
  accept: { type: "unknown", reads: "literal", unread: "ignored", describe: () => t("The file types that it takes.") },
  format: { type: "string", ...REPORTED, values: ["json"], describe: () => t("The format of the text.") },
  step: {
    type: "number",
    ...REPORTED,
    needs: [need(COUNT.describe, (value, owner) => typeof value !== "number" || COUNT.accepts(value, owner))],
    describe: () => t("The step of the form that shows it, from 1."),
  },
  control: {
    type: "string",
    ...REPORTED,
    values: ["text", "textarea", ...CHOICE_CONTROLS, "audio", "range", ...DATE_CONTROLS],
    describe: () => t("The control that edits it."),
  },
  range: { type: "Range", shape: RANGE, reads: "literal", describe: () => t("The bounds of a range control.") },
  audio: { type: "Audio", shape: AUDIO, ...REPORTED, describe: () => t("The limits of an audio control.") },
  image: { type: "Image", shape: IMAGE, reads: "literal", describe: () => t("The limits on an image file.") },
  userSetting: {
    type: "UserSetting",
    shape: USER_SETTING,
    reads: "naked",
    describe: () => t("Takes the value from the user's settings."),
  },
  panel: {
    type: "string",
    unwanted: true,
    reads: "literal",
    unread: "ignored",
    needs: [
      need(
        () => t("left out, with the parameter in the fields of an action"),
        (value) => !PANELS.has(value),
      ),
    ],
    describe: () => t("Not for authors: SteamHarness sets it from the action that holds the parameter."),
  },
} satisfies Record<string, Field>;

const PANELS: ReadonlySet<Json> = new Set(["main", "auxiliary", "quick", "mode", "slash"]);
