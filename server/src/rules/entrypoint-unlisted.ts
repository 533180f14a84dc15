import { t } from "../base/messages";
import { moveIntoList } from "../fixes/move-into-list";
import { isEntrypointCall } from "../model/definitions";
import { isListed } from "../model/program";
import type { Rule } from "./rule";

export const entrypointUnlisted: Rule = {
  code: "entrypoint-unlisted",
  severity: "warning",
  summary: () => t("An entrypoint that stands in no executor's list can never be run."),

  *program(program) {
    const { executors, file } = program;
    const allInline = executors.every(
      ({ list, elements }) => list?.kind === "array" && elements.every(({ entrypoint }) => entrypoint),
    );
    if (executors.length === 0 || !allInline) return;
    for (const call of file.facts.calls) {
      if (
        !isEntrypointCall(call) ||
        (program.registered && call.namespace !== executors[0]?.call.namespace) ||
        isListed(program, call)
      )
        continue;
      yield {
        span: call.member,
        message: t(
          "This entrypoint is in no executor's list, so it cannot be run. Move it into the list, or remove it.",
        ),
        fixes: () => moveIntoList(program, call),
      };
    }
  },
};
