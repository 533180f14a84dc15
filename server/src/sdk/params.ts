// The elements of `params`: fields, and the actions that hold fields.

import { memoized } from "../base/collections";
import { asList, asObject, type JsonObject } from "../base/json";
import { t } from "../base/messages";
import { AUXILIARY_FIELD, QUICK_FIELD, TOP_FIELD } from "./field-variants";
import { FIELDS, label } from "./fields";
import { DASHED_WORD, NOT_BLANK, oneOf, SOME_ITEMS, text, WORD } from "./needs";
import { type Field, refused, shape, type Shape, type Variant } from "./shape";

const FIELD_TRAITS = { subject: "param", noun: () => t("a parameter"), otherKeys: "ignored" } as const;

export const PARAM_FIELD = shape({ ...FIELD_TRAITS, variants: TOP_FIELD }, FIELDS);

function kind(...kinds: string[]): Field {
  return {
    type: "string",
    reads: "literal",
    unread: "ignored",
    values: kinds,
    describe: () => t("Makes this an action that holds fields or, in a bot, a mode or a slash command."),
  };
}

function actionFields(field: Shape): Record<string, Field> {
  return {
    kind: kind("auxiliary", "quick"),
    id: {
      type: "string",
      required: true,
      reads: "literal",
      needs: [WORD],
      describe: () => t("The action's id, unique in the entrypoint."),
    },
    label: { type: "string", required: true, reads: "literal", needs: [NOT_BLANK], describe: label.describe },
    fields: {
      type: "Param[]",
      required: true,
      reads: "naked",
      shape: field,
      needs: [SOME_ITEMS],
      describe: () => t("The fields of the action."),
    },
  };
}

const AUXILIARY_ACTION = shape(
  { ...FIELD_TRAITS, noun: () => t("an action") },
  actionFields(
    shape(
      { ...FIELD_TRAITS, variants: AUXILIARY_FIELD },
      { ...FIELDS, kind: refused(() => t("A field inside an action takes no kind.")) },
    ),
  ),
);

const fieldNamesOf = memoized(
  (action: JsonObject) => new Set(asList(action.fields).map((field) => asObject(field)?.name)),
);

/** Silent while the name of a field cannot be read. */
const OWN_FIELD = text(
  () => t("the name of one of its own fields"),
  (name, action) =>
    fieldNamesOf(action).size === 0 || fieldNamesOf(action).has(undefined) || fieldNamesOf(action).has(name),
);

export const PARAM_ACTION = shape(
  { ...FIELD_TRAITS, noun: () => t("a quick action") },
  {
    ...actionFields(shape({ ...FIELD_TRAITS, variants: QUICK_FIELD }, FIELDS)),
    summary: {
      type: "string[]",
      required: true,
      reads: "naked",
      bareKey: true,
      needs: [SOME_ITEMS],
      eachNeeds: [OWN_FIELD],
      distinct: true,
      describe: () => t("The names of the fields whose values a quick action shows."),
    },
    icon: { type: "string", reads: "literal", needs: [DASHED_WORD], describe: () => t("The icon of a quick action.") },
  },
);

export const ACTIONS = [
  ["auxiliary", AUXILIARY_ACTION],
  ["quick", PARAM_ACTION],
] as const;

/** The kinds that make a field of a bot a control of its message box. */
export const COMPOSER_KINDS = ["mode", "slash"] as const;
export const COMPOSER_FIELDS = { kind: kind(...COMPOSER_KINDS), ...FIELDS };

/** An element of `params`, which its `kind` makes one of `cases`. */
export function paramShape(cases: readonly (readonly [string, Shape])[], offered: Field): Shape {
  return shape(
    { ...FIELD_TRAITS, variants: TOP_FIELD, cases: { key: "kind", shapes: new Map(cases) } },
    { ...FIELDS, kind: offered },
  );
}

/** SteamHarness's analyzer lets a hidden one through. */
const BOTS_ONLY: Variant = {
  noun: FIELD_TRAITS.noun,
  trigger: ({ visible }) => (visible === false ? undefined : "kind"),
  needs: [
    [
      "kind",
      { ...oneOf("auxiliary", "quick"), describe: () => t("auxiliary or quick, as mode and slash are for bots") },
    ],
  ],
};

function composerCases(variants: readonly Variant[]): [string, Shape][] {
  return COMPOSER_KINDS.map((word) => [word, shape({ ...FIELD_TRAITS, variants }, COMPOSER_FIELDS)]);
}

export const PARAM = paramShape([...ACTIONS, ...composerCases([BOTS_ONLY])], kind("auxiliary", "quick"));
export const ANY_KIND = kind("auxiliary", "quick", ...COMPOSER_KINDS);

/** In a conversation, which older releases had in place of a bot. */
export const CONVERSATION_PARAM = paramShape([...ACTIONS, ...composerCases([])], ANY_KIND);

export function paramsField(item: Shape): Field {
  return {
    type: "Param[]",
    shape: item,
    reads: "naked",
    describe: () => t("The fields and actions that users fill in, in order."),
  };
}
