import { present } from "../base/collections";
import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeString, didYouMean, intendedKey, quoteValue, remove } from "../fixes/corrections";
import { fixesForFault } from "../fixes/faults";
import { isRefusal } from "../model/fault";
import { optionsOf, paramsOf, takesSeveral, valuesIn } from "../model/params";
import { PARAM_FIELD } from "../sdk/params";
import type { SourceFile } from "../syntax/file";
import { fieldOf, isStatic, memberOf, type ObjectValue } from "../syntax/value";
import type { Rule } from "./rule";

export const paramSuspect: Rule = {
  code: "param-suspect",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness lets some parameter settings pass that do nothing or mislead: an unknown key, type or control, or a default that is no string or no option.",
    ),

  fault(fault, _, program) {
    if (fault.kind !== "unknown-key" || fault.subject !== "param" || isRefusal(fault)) return undefined;
    const { object, member, shape } = fault;
    const advice = didYouMean(intendedKey(object, member, shape), t("Remove it."));
    const message = t("SteamHarness ignores {0} here. {1}", quoted(member.name ?? ""), advice);
    return { span: member.key, message, ...fixesForFault(fault, program.file, program) };
  },

  *runnable({ object, faults }, { file }) {
    // What SteamHarness refuses is an error already.
    const refused = new Set(faults.map(({ span }) => span));
    for (const { object: field } of object ? paramsOf(object).fields : []) {
      const odd = present([
        unknownWord(file, field, "type"),
        unknownWord(file, field, "control"),
        oddDefault(file, field),
      ]);
      yield* odd.filter(({ span }) => !refused.has(span));
    }
  },
};

function unknownWord(file: SourceFile, field: ObjectValue, key: string): Problem | undefined {
  const value = fieldOf(field, key);
  const known = PARAM_FIELD.get(key)?.values ?? [];
  if (!value || !isStatic(value) || (value.kind === "string" && known.includes(value.text))) return undefined;
  return {
    span: value,
    message: t("{0} is no known {1}. Use one of {2}.", excerpt(file, value), key, listed(known, quoted)),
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
      listed(options, quoted),
    ),
    fixes: () => (several ? [] : changeString(file, value, options)),
  };
}
