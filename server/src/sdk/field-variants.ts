// What SteamHarness demands of each sort of parameter.

import { t } from "../base/messages";
import { boundsIn, CHOICE_CONTROLS, DATE_CONTROLS } from "./fields";
import { ABSENT, anythingBut, need, type Need, NO_ITEMS, NOT_TRUE, oneOf, required, UNSET } from "./needs";
import { type Variant, WHOLE } from "./shape";

/** The analyzer takes an absent type for "string". Loading does not. */
const WRITTEN_STRING_TYPE = ["type", { ...oneOf("string"), key: "written" }] as const;

const IN_BOUNDS = need(
  () => t("a number from min to max"),
  (value, field) => {
    const bounds = boundsIn(field.range);
    return (
      !bounds ||
      typeof value !== "string" ||
      value === "" ||
      (Number(value) >= bounds.min && Number(value) <= bounds.max)
    );
  },
);

const SINGLE_VALUE = [
  ["options", NO_ITEMS],
  ["multiple", NOT_TRUE],
] as const;

function controlOrKey(word: string): Variant["trigger"] {
  return ({ control }, has) => (control === word ? "control" : has(word) ? word : undefined);
}

const RANGE_FIELD: Variant = {
  noun: () => t("a range field"),
  trigger: controlOrKey("range"),
  needs: [
    ["type", oneOf("number")],
    ["control", required(oneOf("range"))],
    [
      "range",
      required(
        need(
          () => t("an object with min, max and step"),
          () => true,
        ),
      ),
    ],
    ["defaultValue", IN_BOUNDS],
    ["fixedValue", IN_BOUNDS],
    ...SINGLE_VALUE,
  ],
};

const IMAGE_FIELD: Variant = {
  noun: () => t("an image field"),
  trigger: (_, has) => (has("image") ? "image" : undefined),
  needs: [
    ["type", oneOf("file")],
    ["control", anythingBut("audio")],
    ["audio", ABSENT],
    ["options", UNSET],
  ],
};

const AUDIO_FIELD: Variant = {
  noun: () => t("an audio field"),
  trigger: (data, has) => (has("image") ? undefined : controlOrKey("audio")(data, has)),
  needs: [["type", oneOf("file")], ["control", required(oneOf("audio"))], ...SINGLE_VALUE],
};

function dateField(options: Need): Variant {
  return {
    noun: () => t("a date or time field"),
    trigger: ({ control }) => (DATE_CONTROLS.some((word) => word === control) ? "control" : undefined),
    needs: [WRITTEN_STRING_TYPE, ["multiple", NOT_TRUE], ["options", options]],
  };
}

export const BOOLEAN_TEXT = oneOf("true", "false");

export const ANY_FIELD: readonly Variant[] = [
  {
    noun: () => t("a boolean field"),
    trigger: ({ type }) => (type === "boolean" ? "type" : undefined),
    needs: [["fixedValue", BOOLEAN_TEXT]],
  },
  {
    noun: () => t("a field with a user setting"),
    trigger: ({ userSetting }) => (userSetting === undefined ? undefined : "userSetting"),
    needs: [
      WRITTEN_STRING_TYPE,
      ["multiple", NOT_TRUE],
      ["control", anythingBut("checkboxes")],
      ["defaultValue", UNSET],
    ],
  },
];

const FILES_AND_RANGES = [RANGE_FIELD, IMAGE_FIELD, AUDIO_FIELD];

export const TOP_FIELD = [...ANY_FIELD, ...FILES_AND_RANGES, dateField(ABSENT)];
export const AUXILIARY_FIELD = [...ANY_FIELD, ...FILES_AND_RANGES, dateField(NO_ITEMS)];

const UNFIT_FOR_QUICK = [...FILES_AND_RANGES, dateField(ABSENT)];

export const QUICK_FIELD: readonly Variant[] = [
  ...ANY_FIELD,
  ...UNFIT_FOR_QUICK.map(({ noun, trigger }): Variant => ({
    noun,
    trigger,
    needs: [],
    refusal: () => t("A quick action cannot hold {0}. Move it out, or make the action auxiliary.", noun()),
  })),
  {
    noun: () => t("a field of a quick action"),
    trigger: (data, has) => (UNFIT_FOR_QUICK.some(({ trigger }) => trigger(data, has)) ? undefined : WHOLE),
    needs: [WRITTEN_STRING_TYPE, ["control", required(oneOf(...CHOICE_CONTROLS))]],
  },
];
