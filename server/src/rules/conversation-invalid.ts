import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { isList, type JsonObject, textsAt } from "../base/json";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { builtInParamsOf, paramMentionsOf } from "../model/bots";
import { isRefusal } from "../model/fault";
import { fieldDataOf } from "../model/params";
import { BOOLEAN_TEXT } from "../sdk/field-variants";
import { need, STRING } from "../sdk/needs";
import { holdsList } from "../sdk/param-values";
import type { SourceFile } from "../syntax/file";
import { type Member, memberOf, toJson } from "../syntax/value";
import { isRefusalOf, problemFor } from "./faults";
import type { Rule } from "./rule";

export const conversationInvalid: Rule = {
  code: "conversation-invalid",
  severity: "error",
  summary: () =>
    t(
      "A bot's conversation is a constant object literal. Its footer and effects name parameters that exist, and it leaves alone what SteamHarness sets.",
    ),

  fault: (fault, _, program) =>
    isRefusalOf("conversation", fault) ? problemFor(fault, program.file, program) : undefined,

  *executor(executor, { file }) {
    const mentions = paramMentionsOf(file, executor);
    if (mentions.length === 0 || executor.faults.some((fault) => fault.subject === "param" && isRefusal(fault))) return;
    const list = memberOf(executor.object, "params");
    const isUnseen = list !== undefined && (list.quoted || list.form !== "property");
    const known: JsonObject[] = [
      ...builtInParamsOf(executor).map(({ name, type }) => ({ name, type })),
      ...(isUnseen ? [] : fieldDataOf(executor)),
    ];
    const fields = new Map(known.map((field) => [field.name, field]));
    for (const { name, span, setting } of mentions) {
      const field = fields.get(name);
      if (field) yield* setting ? unfitSetting(file, field, setting) : [];
      else if (isUnseen)
        yield {
          span,
          message: t(
            "SteamHarness finds {0} only in a list that is written as params: [ … ], with no quotes round the key.",
            quoted(name),
          ),
        };
      else
        yield {
          span,
          message: t(
            "The bot has no parameter {0}. Use one of {1}.",
            quoted(name),
            listed(textsAt(known, "name"), quoted),
          ),
        };
    }
  },
};

function unfitSetting(file: SourceFile, field: JsonObject, { name = "", value }: Member): Problem[] {
  const strings = need(
    () => t("a list of strings"),
    (json) => isList(json) && json.every((item) => typeof item === "string"),
  );
  const wanted = holdsList(field) ? strings : field.type === "boolean" ? BOOLEAN_TEXT : STRING;
  if (wanted.accepts(toJson(value) ?? null, field)) return [];
  return [
    {
      span: value,
      message: t(
        "In {0}, {1} must be {2}, but is {3}.",
        t("an effect"),
        quoted(name),
        wanted.describe(),
        excerpt(file, value),
      ),
    },
  ];
}
