import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { setValue, unwrapValue } from "../edits/members";
import { callIn, isEntrypointCall } from "../model/definitions";
import type { SourceFile } from "../syntax/file";
import { fieldOf, memberOf, type Value } from "../syntax/value";
import type { Rule } from "./rule";

export const indirectForm: Rule = {
  code: "indirect-form",
  severity: "warning",
  summary: () =>
    t(
      "In a few places steamharness structure does not read through parentheses, a cast or a shorthand, though the code means the same.",
    ),

  *executor({ defaultId, list, elements }, { file }) {
    yield* wrapped(file, defaultId, "string");
    yield* wrapped(file, list, "array");
    for (const { value } of elements) if (callIn(value, isEntrypointCall)) yield* wrapped(file, value, "api");
  },

  *entrypoint({ object }, { file }) {
    yield* wrapped(file, object, "object");
    yield* wrapped(file, fieldOf(object, "params"), "array");
    const workflow = memberOf(object, "workflow");
    yield* wrapped(file, workflow?.value, "name");
    if (workflow?.form !== "shorthand") return;
    yield {
      span: workflow,
      message: t("steamharness structure does not read this shorthand. Write workflow: workflow."),
      autofix: () => ({ title: t("Change to {0}", "workflow: workflow"), edits: setValue(file, workflow, "workflow") }),
    };
  },
};

/** A value of another kind is wrong with or without its wrappers, and has a rule of its own. */
function wrapped(file: SourceFile, value: Value | undefined, kind: Value["kind"]): Problem[] {
  if (!value?.unwrapped || value.kind !== kind) return [];
  return [
    {
      span: value,
      message: t(
        "steamharness structure does not read through parentheses, as, satisfies or ! here. Write the bare value.",
      ),
      autofix: () => ({ title: t("Remove the wrapper"), edits: unwrapValue(file, value) }),
    },
  ];
}
