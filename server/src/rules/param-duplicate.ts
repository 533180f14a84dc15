import { present, repeats } from "../collections";
import { firstFree } from "../edits/naming";
import { t } from "../messages";
import { isBlank, quoted } from "../plain-text";
import { paramsOf } from "../project/params";
import type { SourceFile } from "../source/file";
import { byStart } from "../source/span";
import { type ObjectValue, stringOf } from "../source/value";
import type { Problem, Rule } from "./rule";
import { changeString } from "./shared/corrections";

export const paramDuplicate: Rule = {
  code: "param-duplicate",
  severity: "error",
  summary: () =>
    t(
      "In one entrypoint, nested fields included, each name, each flag and each action id is used once. Long and short flags share one pool.",
    ),

  *entrypoint({ object }, { file }) {
    const { fields, actions } = paramsOf(object);
    if (fields.length + actions.length === 0) return;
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
