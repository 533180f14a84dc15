import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { inlineCode } from "../fixes/inlining";
import { memberOf } from "../syntax/value";
import type { Rule } from "./rule";

export const entrypointsNotArray: Rule = {
  code: "entrypoints-not-array",
  severity: "error",
  summary: () =>
    t(
      "The list of entrypoints must be an array literal in the executor, since SteamHarness reads it without running the file.",
    ),

  *executor({ object, list }, program) {
    if (!list || list.kind === "array") return;
    yield {
      span: list,
      message: t(
        "{0} must be an array literal, but is {1}. Write the list here.",
        '"entrypoints"',
        excerpt(program.file, list),
      ),
      fixes: () => inlineCode(program, memberOf(object, "entrypoints") ?? list, ({ kind }) => kind === "array"),
    };
  },
};
