import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { remove } from "../fixes/corrections";
import { LEGACY_FIELDS } from "../sdk/entrypoint";
import type { Rule } from "./rule";

export const legacyExecutorField: Rule = {
  code: "legacy-executor-field",
  severity: "error",
  summary: () =>
    t(
      "A workflow executor no longer takes a workflow, parameters or tools at its top level. They belong to an entrypoint.",
    ),

  *executor(executor, program) {
    const { object, kind } = executor;
    if (!object || kind !== "workflow") return;
    for (const member of object.members) {
      if (member.name === undefined || !LEGACY_FIELDS.has(member.name)) continue;
      yield {
        span: member.key,
        message: t("A workflow executor no longer takes {0}. Move it into an entrypoint.", quoted(member.name)),
        async fixes() {
          const { moveLegacyFields } = await import("../edits/rewrites/legacy");
          const edits = moveLegacyFields({ program, executor }, object, member);
          return [
            edits
              ? { title: t("Move the top-level fields into an entrypoint"), edits }
              : remove(program.file, object, member),
          ];
        },
      };
    }
  },
};
