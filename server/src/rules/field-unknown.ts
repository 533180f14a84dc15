import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { didYouMean, intendedKey } from "../fixes/corrections";
import { fixesForFault } from "../fixes/faults";
import type { Rule } from "./rule";

export const fieldUnknown: Rule = {
  code: "field-unknown",
  severity: "warning",
  summary: () =>
    t("SteamHarness ignores a key of an entrypoint that it does not know, so a misspelt one silently does nothing."),

  fault(fault, _, program) {
    if (fault.kind !== "unknown-key" || fault.subject !== "entrypoint") return undefined;
    const { object, member, shape } = fault;
    const advice = didYouMean(intendedKey(object, member, shape), t("Remove it."));
    const message = t("An entrypoint has no field {0}. {1}", quoted(member.name ?? ""), advice);
    return { span: member.key, message, ...fixesForFault(fault, program.file, program) };
  },
};
