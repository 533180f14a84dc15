import { present, repeats } from "../base/collections";
import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { byStart } from "../base/span";
import { firstFree } from "../edits/naming";
import { changeString } from "../fixes/corrections";
import { paramsOf } from "../model/params";
import type { SourceFile } from "../syntax/file";
import { memberOf, type ObjectValue, stringOf } from "../syntax/value";
import type { Rule } from "./rule";

export const paramDuplicate: Rule = {
  code: "param-duplicate",
  severity: "error",
  summary: () =>
    t(
      "In one entrypoint, nested fields included, each name, each flag and each action id is used once. Long and short flags share one pool.",
    ),

  *runnable({ object }, { file }) {
    if (!object) return;
    const { fields, actions } = paramsOf(object);
    const mayRepeat = fields.length > 1 || actions.length > 1 || memberOf(fields[0]?.object, "shortFlag");
    if (!mayRepeat) return;
    yield* repeated(file, fields, ["name"], (name) =>
      t("Another parameter already has the name {0}. Give this one its own.", name),
    );
    yield* repeated(file, fields, ["flag", "shortFlag"], (flag) =>
      t("The flag {0} is already in use. Choose another.", flag),
    );
    yield* repeated(file, actions, ["id"], (id) =>
      t("Another action already has the id {0}. Give this one its own.", id),
    );
  },
};

function repeated(
  file: SourceFile,
  entries: readonly { object: ObjectValue }[],
  keys: readonly string[],
  message: (text: string) => string,
): Problem[] {
  const values = present(entries.flatMap(({ object }) => keys.map((key) => stringOf(object, key)))).toSorted(byStart);
  const unused = (stem: string): string =>
    firstFree(
      (count) => `${stem}${count + 1}`,
      (candidate) => values.some(({ text }) => text === candidate),
    );
  return repeats(values, ({ text }) => (isBlank(text) ? undefined : text)).map(({ item, first }) => ({
    span: item,
    message: message(quoted(item.text)),
    related: [{ file, span: first, message: t("First used here.") }],
    fixes: () => changeString(file, item, [unused(item.text)]),
  }));
}
