import { t } from "../base/messages";
import { upgradeFixes } from "../fixes/upgrade";
import { isEntrypointCall, isExecutorCall, isOwnObject, isWorkflowCall } from "../model/definitions";
import { sourcesOf } from "../model/entry-code";
import { NODE_FACTORIES, OLD_NAMESPACE, RUN_CALLS } from "../sdk/api";
import type { ApiCall } from "../syntax/value";
import type { Rule } from "./rule";

export const oldNamespace: Rule = {
  code: "old-namespace",
  severity: "warning",
  summary: () =>
    t(
      "The current release has only the global steamharness, and sees nothing that is called on workflow. Change it when you upgrade SteamHarness.",
    ),

  *program(program) {
    for (const file of program.analyzedFor.length > 0 ? sourcesOf(program) : []) {
      const call = file.facts.calls.find(
        (each) => each.namespace === OLD_NAMESPACE && isKnown(each) && !isOwnObject(file, each),
      );
      if (!call) continue;
      yield {
        file,
        span: { start: call.callee.start, end: call.member.start - ".".length },
        message: t(
          "The current release of SteamHarness knows the global steamharness, and refuses a project that calls workflow. Upgrade it when you upgrade SteamHarness.",
        ),
        fixes: () => upgradeFixes(program),
      };
    }
  },
};

function isKnown(call: ApiCall): boolean {
  return (
    isExecutorCall(call) ||
    isEntrypointCall(call) ||
    isWorkflowCall(call) ||
    RUN_CALLS.has(call.name) ||
    NODE_FACTORIES.has(call.name)
  );
}
