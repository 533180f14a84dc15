import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { insert } from "../edits/edit";
import { inlineCode } from "../fixes/inlining";
import { argumentOf, callIn, isEntrypointCall } from "../model/definitions";
import { isListed, type Program } from "../model/program";
import type { Value } from "../syntax/value";
import type { Rule } from "./rule";

export const entrypointNotInline: Rule = {
  code: "entrypoint-not-inline",
  severity: "error",
  summary: () =>
    t(
      "Each element of the list must be a direct defineEntrypoint call with an object literal. SteamHarness follows no name, spread or helper.",
    ),

  *executor({ elements, call }, program) {
    const callee = `${call.namespace}.defineEntrypoint`;
    for (const { value } of elements) {
      if (callIn(value, isEntrypointCall)) continue;
      const isHole = value.start === value.end;
      yield {
        span: isHole ? { start: value.start, end: value.start + 1 } : value,
        message: isHole
          ? t("The list has an empty place. Remove this comma.")
          : t("{0} is not a direct {1} call. Write the call here, in the list.", excerpt(program.file, value), callee),
        fixes: () =>
          value.kind === "object"
            ? [wrap(program, value, callee)]
            : inlineCode(program, value, (constant) => callIn(constant, isEntrypointCall) !== undefined),
      };
    }
  },

  *program(program) {
    for (const call of program.file.facts.calls) {
      if (!isEntrypointCall(call) || argumentOf(call) || (program.registered && !isListed(program, call))) continue;
      const [argument] = call.args;
      yield {
        span: argument ?? call.member,
        message: t("defineEntrypoint needs an object literal. Write the entrypoint's fields here."),
        fixes: () => (argument ? inlineCode(program, argument, ({ kind }) => kind === "object") : []),
      };
    }
  },
};

function wrap({ file }: Program, object: Value, callee: string): Fix {
  return {
    title: t("Wrap in {0}", callee),
    edits: [insert(file, object.start, `${callee}(`), insert(file, object.end, ")")],
  };
}
