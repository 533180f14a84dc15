import { t } from "../base/messages";
import { type Field, type Shape, shape } from "./shape";

export const ACTION_KINDS = ["auxiliary", "quick"] as const;
export const CHOICE_CONTROLS = ["select", "radio", "checkboxes"];
export const DATE_CONTROLS = ["date", "time", "datetime", "date-range"];
export const SETTING_KEYS = ["agent.permissionPolicy", "agent.model"];
export const SETTING_MODES = ["default", "fixed"];

export const label: Field = { type: "string", describe: () => t("The text that users see.") };
export const description: Field = { type: "string", describe: () => t("A longer explanation for users.") };
const command: Field = { type: "string", describe: () => t("The command that stands for it.") };
const pixels: Field = { type: "number", describe: () => t("A bound on the image, in whole pixels.") };

export const OPTION = shape({
  value: { type: "string", required: true, describe: () => t("What the workflow receives for this choice.") },
  label,
  description,
  command,
});

export const IMAGE = shape({
  crop: { type: "unknown", describe: () => t("How users crop the image.") },
  minWidth: pixels,
  minHeight: pixels,
  maxWidth: pixels,
  maxHeight: pixels,
});

const RANGE = shape({
  min: { type: "number", required: true, describe: () => t("The lowest value.") },
  max: { type: "number", required: true, describe: () => t("The highest value.") },
  step: { type: "number", describe: () => t("The distance between two values.") },
});

const AUDIO = shape({
  maxDurationSeconds: { type: "number", describe: () => t("The longest recording, in seconds.") },
  maxBytes: { type: "number", describe: () => t("The largest recording, in bytes.") },
});

const USER_SETTING = shape({
  key: {
    type: "string",
    required: true,
    values: SETTING_KEYS,
    describe: () => t("The user's setting that supplies the value."),
  },
  mode: {
    type: "string",
    required: true,
    values: SETTING_MODES,
    describe: () => t("Whether the setting is a starting value or cannot be changed."),
  },
});

export const PARAM_FIELD = shape({
  name: {
    type: "string",
    required: true,
    describe: () => t("The key of the value in paramValues, unique in the entrypoint."),
  },
  type: {
    type: "string",
    required: true,
    values: ["string", "number", "boolean", "positional", "file"],
    describe: () => t("The kind of value."),
  },
  flag: { type: "string", describe: () => t("The command-line flag, such as --topic.") },
  shortFlag: { type: "string", describe: () => t("The short flag, such as -t.") },
  label,
  description,
  command,
  defaultValue: {
    type: "string",
    describe: () => t("The starting value. Always a string, also for numbers and booleans."),
  },
  fixedValue: { type: "string", describe: () => t("A value that users cannot change. Always a string.") },
  required: { type: "boolean", describe: () => t("Whether a value must be given.") },
  multiple: { type: "boolean", describe: () => t("Whether it takes several values.") },
  visible: { type: "boolean", describe: () => t("Whether users see it.") },
  resolveOnInput: { type: "boolean", describe: () => t("Whether typing in it calls resolveParams.") },
  options: { type: "Option[]", shape: OPTION, describe: () => t("The values to choose from.") },
  accept: { type: "unknown", describe: () => t("The file types that it takes.") },
  format: { type: "string", values: ["json"], describe: () => t("The format of the text.") },
  step: { type: "number", describe: () => t("The step of the form that shows it, from 1.") },
  control: {
    type: "string",
    values: ["text", "textarea", ...CHOICE_CONTROLS, "audio", "range", ...DATE_CONTROLS],
    describe: () => t("The control that edits it."),
  },
  range: { type: "Range", shape: RANGE, describe: () => t("The bounds of a range control.") },
  audio: { type: "Audio", shape: AUDIO, describe: () => t("The limits of an audio control.") },
  image: { type: "Image", shape: IMAGE, describe: () => t("The limits on an image file.") },
  userSetting: {
    type: "UserSetting",
    shape: USER_SETTING,
    describe: () => t("Takes the value from the user's settings."),
  },
});

const kind: Field = {
  type: "string",
  values: ACTION_KINDS,
  describe: () => t("Makes this an action that holds fields: an auxiliary panel or a quick choice."),
};

export const PARAM_ACTION = shape({
  kind,
  id: { type: "string", required: true, describe: () => t("The action's id, unique in the entrypoint.") },
  label: { ...label, required: true },
  fields: { type: "Param[]", required: true, shape: PARAM_FIELD, describe: () => t("The fields of the action.") },
  summary: { type: "string[]", describe: () => t("The names of the fields whose values a quick action shows.") },
  icon: { type: "string", describe: () => t("The icon of a quick action.") },
});

/** An element of `params` before it has a `kind`. */
export const PARAM: Shape = new Map([...PARAM_FIELD, ["kind", kind]]);
