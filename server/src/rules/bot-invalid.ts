import { t } from "../base/messages";
import { isBotCall } from "../model/definitions";
import { notAnObject } from "./executor-not-static";
import { isRefusalOf, problemFor } from "./faults";
import type { Rule } from "./rule";

export const botInvalid: Rule = {
  code: "bot-invalid",
  severity: "error",
  summary: () =>
    t(
      "A bot is an object literal with an engine and only the keys of that engine. Its agent, llm and memory settings are constant.",
    ),

  fault(fault, _, program) {
    // `conversation-entrypoints` has these two.
    const isList =
      fault.kind === "unknown-key" && ["entrypoints", "defaultEntrypoint"].includes(fault.member.name ?? "");
    return isRefusalOf("bot", fault) && !isList ? problemFor(fault, program.file, program) : undefined;
  },

  executor: ({ call, object }, program) =>
    isBotCall(call) && !object && call.args.length > 0 ? [notAnObject(program, call)] : [],
};
