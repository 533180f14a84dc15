import { excerpt } from "../base/excerpt";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { PROVIDERS } from "../sdk/entrypoint";
import { fieldOf, isStatic, itemsOf } from "../syntax/value";
import type { Rule } from "./rule";

export const providerUnknown: Rule = {
  code: "provider-unknown",
  severity: "warning",
  summary: () => t("The only provider built into SteamHarness is llm."),

  *entrypoint({ object }, { file }) {
    for (const item of itemsOf(fieldOf(object, "requiredProviders"))) {
      if (!isStatic(item) || (item.kind === "string" && PROVIDERS.includes(item.text))) continue;
      yield {
        span: item,
        message: t(
          "{0} is no built-in provider. Use {1}, or remove it.",
          excerpt(file, item),
          listed(PROVIDERS, quoted),
        ),
        fixes: () => (item.kind === "string" ? changeString(file, item, PROVIDERS) : []),
      };
    }
  },
};
