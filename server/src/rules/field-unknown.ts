import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeKey, didYouMean, intendedKey, remove } from "../fixes/corrections";
import { ENTRYPOINT } from "../sdk/entrypoint";
import type { Rule } from "./rule";

export const fieldUnknown: Rule = {
  code: "field-unknown",
  severity: "warning",
  summary: () =>
    t("SteamHarness ignores a key of an entrypoint that it does not know, so a misspelt one silently does nothing."),

  *entrypoint({ object }, { file }) {
    for (const member of object.members) {
      if (member.name === undefined || ENTRYPOINT.has(member.name)) continue;
      const intended = intendedKey(object, member, ENTRYPOINT);
      yield {
        span: member.key,
        message: t("An entrypoint has no field {0}. {1}", quoted(member.name), didYouMean(intended, t("Remove it."))),
        fixes: () => [...changeKey(file, member, intended), remove(file, object, member)],
      };
    }
  },
};
