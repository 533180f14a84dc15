import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { fixesForFault } from "../fixes/faults";
import { type Executor, isBotCall, isExecutor } from "../model/definitions";
import type { Fault } from "../model/fault";
import { isStatic, type Member } from "../syntax/value";
import type { Rule } from "./rule";

export const valueDropped: Rule = {
  code: "value-dropped",
  severity: "warning",
  summary: () =>
    t(
      "SteamHarness accepts some values that are not literals, and then silently leaves them out of its structure report, from which its forms are made.",
    ),

  fault(fault, owner, program) {
    if (fault.kind !== "dropped" || (isExecutor(owner) && !isDroppedFromBot(fault, owner))) return undefined;
    const { member, value } = fault;
    const [name, code] = [quoted(member.name ?? ""), excerpt(program.file, value)];
    return {
      span: value,
      message:
        value.unwrapped && isStatic(value)
          ? t(
              "SteamHarness does not read {0} through as, satisfies or parentheses, and leaves it out of its structure report. Write the bare value.",
              name,
            )
          : t(
              "{0} is not a literal, so SteamHarness leaves this part of {1} out of its structure report. Write the value here.",
              code,
              name,
            ),
      ...fixesForFault(fault, program.file, program),
    };
  },
};

/** SteamHarness evaluates the constants in a bot's parameters and in the tools of its llm engine. */
function isDroppedFromBot({ subject, member }: Fault & { readonly member: Member }, { call, data }: Executor): boolean {
  return isBotCall(call) && (member.name === "params" || (subject === "tool" && data.engine !== "llm"));
}
