// A bot's parameters: the built-in ones, and the modes and slash commands that only a bot has.

import { textsAt } from "../base/json";
import { t } from "../base/messages";
import { isBlank } from "../base/plain-text";
import { ANY_FIELD, BOOLEAN_TEXT } from "./field-variants";
import { FIELDS } from "./fields";
import { ABSENT, type Need, need, NO_ITEMS, oneOf, required, text, UNSET } from "./needs";
import { ACTIONS, ANY_KIND, COMPOSER_FIELDS, paramShape } from "./params";
import { shape, type Variant } from "./shape";

export type Engine = "agent" | "llm";

export interface BuiltInParam {
  readonly name: string;
  readonly flag: string;
  readonly type: "string" | "boolean";
  /** The id of the quick action that holds it. Without one it is a slash command. */
  readonly action: string | undefined;
  readonly engines: readonly Engine[];
}

export const BUILT_IN_PARAMS: readonly BuiltInParam[] = [
  { name: "provider", flag: "--provider", type: "string", action: "model", engines: ["agent", "llm"] },
  { name: "model", flag: "--model", type: "string", action: "model", engines: ["agent", "llm"] },
  { name: "effort", flag: "--effort", type: "string", action: "effort", engines: ["agent"] },
  { name: "plan", flag: "--plan", type: "boolean", action: undefined, engines: ["agent"] },
  { name: "permissionPolicy", flag: "--permission-policy", type: "string", action: "permission", engines: ["agent"] },
];

/** The flags that carry a bot's message and its attachments. */
export const MESSAGE_FLAGS: readonly string[] = ["--message", "--images", "--videos", "--files"];

const AN_OPTION = text(
  () => t("the value of one of its options"),
  (value, field) => textsAt(field.options, "value").includes(value),
);

function someOptions(least: number): Need {
  const enough = need(
    () => t("a list of at least {0}, each with a value that is not blank", least),
    (list) => {
      const values = textsAt(list, "value");
      return values.length >= least && !values.some(isBlank);
    },
  );
  return required(enough);
}

const MODE = shape(
  { subject: "param", noun: () => t("a mode"), otherKeys: "ignored", variants: ANY_FIELD },
  {
    ...COMPOSER_FIELDS,
    options: { ...FIELDS.options, distinct: "value", needs: [someOptions(2)] },
    defaultValue: { ...FIELDS.defaultValue, needs: [AN_OPTION] },
    fixedValue: { ...FIELDS.fixedValue, needs: [...FIELDS.fixedValue.needs, AN_OPTION] },
  },
);

const SLASH_VARIANTS: readonly Variant[] = [
  {
    noun: () => t("a slash command"),
    trigger: () => "kind",
    needs: [
      ["type", oneOf("string", "boolean")],
      ["control", ABSENT],
      ["panel", ABSENT],
      ["multiple", ABSENT],
    ],
  },
  {
    noun: () => t("a slash command of type boolean"),
    trigger: ({ type }) => (type === "boolean" ? "type" : undefined),
    needs: [
      ["options", NO_ITEMS],
      ["defaultValue", BOOLEAN_TEXT],
    ],
  },
  {
    noun: () => t("a slash command of type string"),
    trigger: ({ type }) => (type === "string" ? "kind" : undefined),
    needs: [
      ["options", someOptions(1)],
      ["command", UNSET],
      ["defaultValue", AN_OPTION],
    ],
  },
];

const SLASH = shape(
  {
    subject: "param",
    noun: () => t("a slash command"),
    otherKeys: "ignored",
    variants: [...SLASH_VARIANTS, ...ANY_FIELD],
  },
  {
    ...COMPOSER_FIELDS,
    options: { ...FIELDS.options, distinct: "value" },
  },
);

export const BOT_PARAM = paramShape([...ACTIONS, ["mode", MODE], ["slash", SLASH]], {
  ...ANY_KIND,
  required: true,
  unread: undefined,
});
