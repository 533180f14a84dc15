import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { changeKey, intendedKey } from "../fixes/corrections";
import { inlineCode, inlineString } from "../fixes/inlining";
import { paramsOf } from "../model/params";
import { PARAM_FIELD } from "../sdk/params";
import { memberOf } from "../syntax/value";
import type { Rule } from "./rule";

export const paramsNotStatic: Rule = {
  code: "params-not-static",
  severity: "error",
  summary: () =>
    t(
      "Parameters must be an array literal of object literals, each field with a literal name, since SteamHarness builds its forms without running the file.",
    ),

  *entrypoint({ object }, program) {
    const { file } = program;
    const { unreadable, fields, actions } = paramsOf(object);
    const lists = [memberOf(object, "params"), ...actions.map((action) => memberOf(action.object, "fields"))];
    for (const { value, expected } of unreadable) {
      yield {
        span: value,
        message:
          expected === "array"
            ? t("Parameters must be an array literal, but this is {0}. Write the list here.", excerpt(file, value))
            : t("A parameter must be an object literal, but this is {0}. Write its fields here.", excerpt(file, value)),
        fixes: () =>
          inlineCode(program, lists.find((list) => list?.value === value) ?? value, ({ kind }) => kind === expected),
      };
    }
    for (const { object: field } of fields) {
      const name = memberOf(field, "name");
      if (name?.value.kind === "string") continue;
      const misspelt = field.members.find((member) => intendedKey(field, member, PARAM_FIELD) === "name");
      yield {
        span: name?.value ?? field,
        message: t("A parameter needs a name that is a string literal. Write it here, in quotes."),
        autofix: () => name && inlineString(program, name),
        fixes: () => (misspelt ? changeKey(file, misspelt, "name") : []),
      };
    }
  },
};
