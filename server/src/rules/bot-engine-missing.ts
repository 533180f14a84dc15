import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { addString } from "../fixes/faults";
import { isBotCall } from "../model/definitions";
import { BOT } from "../sdk/bot";
import { hasHiddenMembers, memberOf } from "../syntax/value";
import type { Rule } from "./rule";

export const botEngineMissing: Rule = {
  code: "bot-engine-missing",
  severity: "warning",
  summary: () =>
    t("The current release needs a bot to say its engine. Earlier ones had only the agent, and no such key."),

  *executor({ call, object }, program) {
    const isRead = object ? object.closed && !hasHiddenMembers(object) : call.args.length === 0;
    if (!isBotCall(call) || !isRead || memberOf(object, "engine")) return;
    const engine = memberOf(object, "llm") ? "llm" : "agent";
    yield {
      span: call.member,
      message: t(
        "The current release of SteamHarness refuses a bot with no engine. Add engine: {0} when you upgrade.",
        quoted(engine),
      ),
      fixes: () => (object ? [addString(program.file, program, { object, shape: BOT }, "engine", engine)] : []),
    };
  },
};
