import { t } from "../base/messages";
import { replace } from "../edits/edit";
import { RENAMED_CALLS } from "../sdk/api";
import type { Rule } from "./rule";

export const renamedApi: Rule = {
  code: "renamed-api",
  severity: "warning",
  summary: () =>
    t(
      "Current SteamHarness releases call defineWorkflow defineProject, and runWorkflow runProject. Rename them when you upgrade, not before.",
    ),

  *source(file) {
    for (const { name, member } of file.facts.calls) {
      const current = RENAMED_CALLS.get(name);
      if (current === undefined) continue;
      yield {
        span: member,
        message: t(
          "{0} is now {1}. Rename it when you upgrade SteamHarness: older releases know only the old name.",
          name,
          current,
        ),
        fixes: () => [{ title: t("Change to {0}", current), edits: [replace(file, member, current)] }],
      };
    }
  },
};
