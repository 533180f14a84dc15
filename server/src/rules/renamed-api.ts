import { t } from "../base/messages";
import { upgradeFixes } from "../fixes/upgrade";
import { isOwnObject } from "../model/definitions";
import { sourcesOf } from "../model/entry-code";
import { RENAMED_CALLS } from "../sdk/api";
import type { Rule } from "./rule";

export const renamedApi: Rule = {
  code: "renamed-api",
  severity: "warning",
  summary: () =>
    t(
      "Current SteamHarness releases call defineWorkflow defineProject, and runWorkflow runProject. Rename them when you upgrade, not before.",
    ),

  *program(program) {
    for (const file of sourcesOf(program)) {
      for (const call of file.facts.calls) {
        const { name, member } = call;
        const current = RENAMED_CALLS.get(name);
        if (current === undefined || isOwnObject(file, call)) continue;
        yield {
          file,
          span: member,
          message: t(
            "{0} is now {1}. Rename it when you upgrade SteamHarness: older releases know only the old name.",
            name,
            current,
          ),
          fixes: () => upgradeFixes(program),
        };
      }
    }
  },
};
