import { present } from "../base/collections";
import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeKey, changeString, didYouMean, intendedKey, quoteValue, remove } from "../fixes/corrections";
import { optionsOf, paramsOf, takesSeveral, valuesIn } from "../model/params";
import { OPTION, PARAM_ACTION, PARAM_FIELD } from "../sdk/params";
import type { Shape } from "../sdk/shape";
import type { SourceFile } from "../syntax/file";
import { fieldOf, isStatic, itemsOf, memberOf, type ObjectValue } from "../syntax/value";
import { unmet } from "./param-invalid";
import type { Rule } from "./rule";

const AUXILIARY_ACTION: Shape = new Map([...PARAM_ACTION].filter(([name]) => name !== "summary" && name !== "icon"));

export const paramSuspect: Rule = {
  code: "param-suspect",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness lets some parameter settings pass that do nothing or mislead: an unknown key, type or control, or a default that is no string or no option.",
    ),

  *entrypoint({ object }, { file }) {
    const { fields, actions } = paramsOf(object);
    for (const action of actions)
      yield* unknownKeys(file, action.object, action.kind === "quick" ? PARAM_ACTION : AUXILIARY_ACTION);
    for (const entry of fields) {
      const field = entry.object;
      yield* unknownKeys(file, field, PARAM_FIELD);
      for (const option of itemsOf(fieldOf(field, "options")))
        if (option.kind === "object") yield* unknownKeys(file, option, OPTION);
      const odd = present([
        unknownWord(file, field, "type"),
        unknownWord(file, field, "control"),
        oddDefault(file, field),
      ]);
      // What SteamHarness refuses is an error already.
      yield* odd.filter(({ span }) => ![...unmet(file, entry)].some((refused) => refused.span === span));
    }
  },
};

function unknownKeys(file: SourceFile, object: ObjectValue, shape: Shape): Problem[] {
  const unknown = object.members.filter(({ name }) => name !== undefined && name !== "panel" && !shape.has(name));
  return unknown.map((member) => {
    const intended = intendedKey(object, member, shape);
    return {
      span: member.key,
      message: t(
        "SteamHarness ignores {0} here. {1}",
        quoted(member.name ?? ""),
        didYouMean(intended, t("Remove it.")),
      ),
      fixes: () => [...changeKey(file, member, intended), remove(file, object, member)],
    };
  });
}

function unknownWord(file: SourceFile, field: ObjectValue, key: string): Problem | undefined {
  const value = fieldOf(field, key);
  const known = PARAM_FIELD.get(key)?.values ?? [];
  if (!value || !isStatic(value) || (value.kind === "string" && known.includes(value.text))) return undefined;
  return {
    span: value,
    message: t("{0} is no known {1}. Use one of {2}.", excerpt(file, value), key, listed(known.map(quoted))),
    fixes: () => (value.kind === "string" ? changeString(file, value, known) : []),
  };
}

function oddDefault(file: SourceFile, field: ObjectValue): Problem | undefined {
  const member = memberOf(field, "defaultValue");
  if (!member || !isStatic(member.value)) return undefined;
  const { value } = member;
  if (value.kind !== "string") {
    const message = t("A default value is always a string, but this is {0}. Put it in quotes.", excerpt(file, value));
    return { span: value, message, fixes: () => [...quoteValue(file, member), remove(file, field, member)] };
  }
  const options = optionsOf(field)?.map((option) => option.value);
  const several = takesSeveral(field);
  const chosen = several ? valuesIn(value.text) : [value.text];
  if (!options || options.includes(value.text) || chosen.every((choice) => options.includes(choice))) return undefined;
  return {
    span: value,
    message: t(
      "The default {0} is not among the options. Use one of {1}.",
      quoted(value.text),
      listed(options.map(quoted)),
    ),
    fixes: () => (several ? [] : changeString(file, value, options)),
  };
}
