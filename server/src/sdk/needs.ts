// What a value can be asked to be.

import { asList, asObject, type Json, type JsonObject } from "../base/json";
import { listed, t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";

export interface Need {
  /** Completes "it must be". */
  readonly describe: () => string;
  /** `owner` is what could be read of the object that holds the value. */
  readonly accepts: (value: Json, owner: JsonObject) => boolean;
  /**
   * A need is asked of a value that could be read. Beyond that, the key may have to be `read`, or `written` in any
   * form that the loaded module will see, or `absent` however it is written.
   */
  readonly key?: "read" | "written" | "absent";
  /** The strings that would do. */
  readonly choices?: readonly string[];
}

export const ID_PATTERN = /^[a-z][a-z0-9_-]{0,63}$/;

export function need(describe: Need["describe"], accepts: Need["accepts"]): Need {
  return { describe, accepts };
}

export function text(describe: Need["describe"], accepts: (value: string, owner: JsonObject) => boolean): Need {
  return need(describe, (value, owner) => typeof value === "string" && accepts(value, owner));
}

export function number(describe: Need["describe"], accepts: (value: number, owner: JsonObject) => boolean): Need {
  return need(describe, (value, owner) => typeof value === "number" && accepts(value, owner));
}

export function required(optional: Need): Need {
  return { ...optional, key: "read" };
}

export function oneOf(...choices: readonly string[]): Need {
  const describe = (): string =>
    choices.length > 1 ? t("one of {0}", listed(choices, quoted)) : quoted(choices.join());
  return { ...text(describe, (word) => choices.includes(word)), choices };
}

/** The part of a field that lists its words, and holds it to them. */
export function words(...values: readonly string[]): { values: readonly string[]; needs: Need[] } {
  return { values, needs: [oneOf(...values)] };
}

export function anythingBut(...refused: readonly string[]): Need {
  return need(
    () => t("anything but {0}", listed(refused, quoted)),
    (value) => !refused.some((word) => word === value),
  );
}

export function matching(pattern: RegExp, describe: Need["describe"]): Need {
  return text(describe, (word) => pattern.test(word));
}

export function atMostCharacters(most: number): Need {
  return text(
    () => t("at most {0} characters long", most),
    (value) => value.trim().length <= most,
  );
}

export function atMostItems(most: number): Need {
  return need(
    () => t("a list of at most {0}", most),
    (value) => asList(value).length <= most,
  );
}

export function wholeNumber(least: number, most: number): Need {
  return number(
    () => t("a whole number from {0} to {1}", least, most),
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
}

export function absentBeside(key: string): Need {
  return need(
    () => t("left out beside {0}", quoted(key)),
    (_, owner) => owner[key] === undefined,
  );
}

export function eachValue(inner: Need): Need {
  return need(
    () => t("an object in which each value is {0}", inner.describe()),
    (value, owner) =>
      Object.values(asObject(value) ?? {}).every((item) => item === undefined || inner.accepts(item, owner)),
  );
}

export const UNSET = need(
  () => t("left out"),
  () => false,
);
export const ABSENT: Need = { ...UNSET, key: "absent" };
export const NOT_TRUE = need(UNSET.describe, (value) => value !== true);
export const NO_ITEMS = need(UNSET.describe, (value) => asList(value).length === 0);
export const STRING = text(
  () => t("a string"),
  () => true,
);
export const BOOLEAN = need(
  () => t("true or false"),
  (value) => typeof value === "boolean",
);
export const NOT_BLANK = text(
  () => t("a string that is not blank"),
  (value) => !isBlank(value),
);
export const SOME_ITEMS = need(
  () => t("a list that is not empty"),
  (value) => asList(value).length > 0,
);
export const SOME_KEYS = need(
  () => t("an object that is not empty"),
  (value) => Object.keys(asObject(value) ?? {}).length > 0,
);
export const COUNT = number(
  () => t("a whole number from 1"),
  (value) => Number.isInteger(value) && value >= 1,
);
export const POSITIVE = number(
  () => t("a number above 0"),
  (value) => value > 0,
);
export const ID = matching(ID_PATTERN, () => t("a lower-case letter, then up to 63 of a-z, 0-9, _ and -"));
export const WORD = matching(/^[a-z][a-z0-9_-]*$/, () => t("a lower-case letter, then any of a-z, 0-9, _ and -"));
export const DASHED_WORD = matching(/^[a-z][a-z0-9-]*$/, () => t("a lower-case letter, then any of a-z, 0-9 and -"));
