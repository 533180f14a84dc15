import { listed, t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import type { ParamAction, ParamField } from "../model/params";
import { fieldOf, isStatic, itemsOf, numberOf, type ObjectValue, textOf, type Value } from "../syntax/value";
import { CHOICE_CONTROLS, DATE_CONTROLS, SETTING_KEYS, SETTING_MODES } from "./params";

/** What one static value must be. `owner` is the whole field or action. */
export interface Need {
  readonly accepts: (value: Value, owner: ObjectValue) => boolean;
  readonly describe: () => string;
  /** Whether leaving the value out is a fault too. */
  readonly required?: boolean;
  /** Whether it is asked of the items of a list. */
  readonly ofEachItem?: boolean;
  readonly choices?: readonly string[];
}

/** What SteamHarness demands of one sort of field or action. */
export interface Condition {
  readonly subject: () => string;
  /** The value that makes an entry one of this sort, which answers for whatever is missing. */
  readonly trigger: (entry: ParamField | ParamAction) => Value | undefined;
  /** A key, or two with a dot between, and its need. The first need that a value fails is the one reported. */
  readonly needs: readonly (readonly [path: string, need: Need])[];
  /** Whether a quick action refuses such a field. */
  readonly neverQuick?: boolean;
}

const need = (describe: Need["describe"], accepts: Need["accepts"]): Need => ({ describe, accepts });
const required = (optional: Need): Need => ({ ...optional, required: true });
const text = (describe: Need["describe"], accepts: (text: string, owner: ObjectValue) => boolean): Need =>
  need(describe, (value, owner) => value.kind === "string" && accepts(value.text, owner));
const number = (describe: Need["describe"], accepts: (value: number, owner: ObjectValue) => boolean): Need =>
  need(describe, (value, owner) => value.kind === "number" && accepts(value.value, owner));

const oneOf = (...choices: string[]): Need => {
  const describe = (): string =>
    choices.length > 1 ? t("one of {0}", listed(choices.map(quoted))) : quoted(choices.join());
  return { ...required(text(describe, (word) => choices.includes(word))), choices };
};
const anythingBut = (word: string): Need =>
  need(
    () => t("anything but {0}", quoted(word)),
    (value) => value.kind !== "string" || value.text !== word,
  );
const matching = (pattern: RegExp): Need =>
  text(
    () => t("a match of {0}", String(pattern)),
    (word) => pattern.test(word),
  );
const absentBeside = (key: string): Need =>
  need(
    () => t("left out beside {0}", quoted(key)),
    (_, owner) => !staticField(owner, key),
  );
const atLeast = (key: string): Need =>
  number(
    () => t("at least {0}", quoted(key)),
    (value, owner) => value >= (numberOf(fieldOf(owner, "image"), key) ?? value),
  );

const ABSENT = need(
  () => t("left out"),
  () => false,
);
const NOT_TRUE = need(
  () => t("left out"),
  (value) => value.kind !== "boolean" || !value.value,
);
const NOT_BLANK = need(
  () => t("a string that is not blank"),
  (value) => value.kind !== "string" || !isBlank(value.text),
);
const NOT_EMPTY = need(
  () => t("a list that is not empty"),
  (value) => value.kind !== "array" || value.items.length > 0,
);
const OBJECT = need(
  () => t("an object"),
  (value) => value.kind === "object",
);
const COUNT = number(
  () => t("a whole number from 1"),
  (value) => Number.isInteger(value) && value >= 1,
);
const POSITIVE = number(
  () => t("a number above 0"),
  (value) => value > 0,
);

/** So that 0.2 fits between 0.1 and 0.3. */
const ROUNDING = 1 - 1e-12;

const IN_BOUNDS = need(
  () => t("a number from min to max"),
  (value, owner) => {
    const bounds = boundsOf(owner);
    if (!bounds || value.kind !== "string" || isBlank(value.text)) return true;
    return Number(value.text) >= bounds.min && Number(value.text) <= bounds.max;
  },
);

const OWN_FIELD = text(
  () => t("made of the names of its own fields"),
  (name, action) => {
    const names = itemsOf(fieldOf(action, "fields")).map((field) => textOf(field, "name"));
    return names.length === 0 || names.includes(undefined) || names.includes(name);
  },
);

const FIRST_MENTION = need(
  () => t("free of repeats"),
  (item, action) =>
    item.kind !== "string" ||
    item === itemsOf(fieldOf(action, "summary")).find((other) => other.kind === "string" && other.text === item.text),
);

const SINGLE_VALUE = [
  ["options", ABSENT],
  ["multiple", NOT_TRUE],
] as const;

const SPECIAL_FIELDS: readonly Condition[] = [
  {
    subject: () => t("a range field"),
    trigger: ({ object }) => control(object, ["range"]) ?? staticField(object, "range"),
    neverQuick: true,
    needs: [
      ["type", oneOf("number")],
      ["control", oneOf("range")],
      ["range", required(OBJECT)],
      [
        "range.min",
        required(
          number(
            () => t("a number"),
            () => true,
          ),
        ),
      ],
      [
        "range.max",
        required(
          number(
            () => t("a number above min"),
            (max, owner) => max > (numberOf(fieldOf(owner, "range"), "min") ?? -Infinity),
          ),
        ),
      ],
      ["range.step", POSITIVE],
      [
        "range.step",
        number(
          () => t("at most max - min"),
          (step, owner) => step * ROUNDING <= (boundsOf(owner)?.width ?? step),
        ),
      ],
      ["defaultValue", IN_BOUNDS],
      ["fixedValue", IN_BOUNDS],
      ...SINGLE_VALUE,
    ],
  },
  {
    subject: () => t("an image field"),
    trigger: ({ object }) => staticField(object, "image"),
    neverQuick: true,
    needs: [
      ["type", oneOf("file")],
      ["control", anythingBut("audio")],
      ["audio", ABSENT],
      ["options", ABSENT],
      ["image", OBJECT],
      ...["minWidth", "minHeight", "maxWidth", "maxHeight"].map((key) => [`image.${key}`, COUNT] as const),
      ["image.maxWidth", atLeast("minWidth")],
      ["image.maxHeight", atLeast("minHeight")],
    ],
  },
  {
    subject: () => t("an audio field"),
    trigger: ({ object }) =>
      staticField(object, "image") ? undefined : (control(object, ["audio"]) ?? staticField(object, "audio")),
    neverQuick: true,
    needs: [
      ["type", oneOf("file")],
      ["control", oneOf("audio")],
      ["audio", OBJECT],
      ["audio.maxDurationSeconds", POSITIVE],
      ["audio.maxBytes", COUNT],
      ...SINGLE_VALUE,
    ],
  },
  {
    subject: () => t("a date or time field"),
    trigger: ({ object }) => control(object, DATE_CONTROLS),
    neverQuick: true,
    needs: [["type", oneOf("string")], ...SINGLE_VALUE],
  },
];

export const FIELD_CONDITIONS: readonly Condition[] = [
  {
    subject: () => t("a parameter"),
    trigger: ({ object }) => object,
    needs: [
      ["name", NOT_BLANK],
      ["flag", NOT_BLANK],
      ["shortFlag", NOT_BLANK],
      ["step", COUNT],
      [
        "visible",
        need(
          () => t("true or false"),
          (value) => value.kind === "boolean",
        ),
      ],
      [
        "fixedValue",
        text(
          () => t("a string"),
          () => true,
        ),
      ],
      ["fixedValue", absentBeside("defaultValue")],
      ["fixedValue", absentBeside("userSetting")],
    ],
  },
  {
    subject: () => t("a boolean field"),
    trigger: ({ object }) => (textOf(object, "type") === "boolean" ? object : undefined),
    needs: [["fixedValue", { ...oneOf("true", "false"), required: false }]],
  },
  {
    subject: () => t("a field with a user setting"),
    trigger: ({ object }) => staticField(object, "userSetting"),
    needs: [
      ["userSetting", OBJECT],
      ["userSetting.key", oneOf(...SETTING_KEYS)],
      ["userSetting.mode", oneOf(...SETTING_MODES)],
      ["type", oneOf("string")],
      ["multiple", NOT_TRUE],
      ["control", anythingBut("checkboxes")],
      ["defaultValue", ABSENT],
    ],
  },
  ...SPECIAL_FIELDS,
  {
    subject: () => t("a field of a quick action"),
    trigger: (entry) =>
      isQuickField(entry) && !SPECIAL_FIELDS.some(({ trigger }) => trigger(entry)) ? entry.object : undefined,
    needs: [
      ["type", oneOf("string")],
      ["control", oneOf(...CHOICE_CONTROLS)],
    ],
  },
];

export const ACTION_CONDITIONS: readonly Condition[] = [
  {
    subject: () => t("an action"),
    trigger: ({ object }) => object,
    needs: [
      ["id", required(matching(/^[a-z][a-z0-9_-]*$/))],
      ["label", required(text(NOT_BLANK.describe, (label) => !isBlank(label)))],
      ["fields", required(NOT_EMPTY)],
    ],
  },
  {
    subject: () => t("a quick action"),
    trigger: (entry) => (entry.role === "action" && entry.kind === "quick" ? entry.object : undefined),
    needs: [
      ["icon", matching(/^[a-z][a-z0-9-]*$/)],
      ["summary", required(need(NOT_EMPTY.describe, (value) => itemsOf(value).length > 0))],
      ["summary", { ...OWN_FIELD, ofEachItem: true }],
      ["summary", { ...FIRST_MENTION, ofEachItem: true }],
    ],
  },
];

export function isQuickField(entry: ParamField | ParamAction): boolean {
  return entry.role === "field" && entry.panel === "quick";
}

function staticField(owner: ObjectValue, key: string): Value | undefined {
  const value = fieldOf(owner, key);
  return value && isStatic(value) ? value : undefined;
}

function control(owner: ObjectValue, controls: readonly string[]): Value | undefined {
  return controls.includes(textOf(owner, "control") ?? "") ? fieldOf(owner, "control") : undefined;
}

/** Undefined while the bounds are unreadable or themselves at fault. */
export function boundsOf(field: ObjectValue): { min: number; max: number; width: number } | undefined {
  const [min, max] = ["min", "max"].map((key) => numberOf(fieldOf(field, "range"), key));
  return min !== undefined && max !== undefined && min < max ? { min, max, width: max - min } : undefined;
}
