import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { groupFixes } from "../fixes/groups";
import { memberOf } from "../syntax/value";
import type { Rule } from "./rule";

export const groupNotInline: Rule = {
  code: "group-not-inline",
  severity: "error",
  summary: () =>
    t("A group must be an object literal in each entrypoint. SteamHarness does not follow a shared constant."),

  *entrypoint({ object, group }, program) {
    const member = memberOf(object, "group");
    if (!member || group) return;
    const { file } = program;
    yield {
      span: member.value,
      message: t(
        "A group must be an object literal, but this is {0}. Write its id and title here, or remove it.",
        excerpt(file, member.value),
      ),
      ...groupFixes(program, object, member),
    };
  },
};
