import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { hasWordInCode } from "../edits/comments";
import { exportExecutor } from "../fixes/export-executor";
import { isExecutorCall } from "../model/definitions";
import { mainExecutorOf } from "../model/program";
import { type Resolution, resolveExport } from "../resolve/bindings";
import { EXECUTOR_EXPORTS } from "../sdk/api";
import { isStatic } from "../syntax/value";
import type { Rule } from "./rule";

export const executorNotExported: Rule = {
  code: "executor-not-exported",
  severity: "error",
  summary: () => t("An entry's file must export its executor, under the name executor or as its default."),

  *entry(entry, program) {
    const { source, modules } = entry;
    const executor = mainExecutorOf(program);
    if (!executor || !program.entries.includes(entry) || source.facts.brokenAt !== undefined) return;
    // What a CommonJS module exports is known only once it has run.
    if (source.facts.exports.size === 0 && hasWordInCode(source, /\bexports\b/g)) return;
    if (EXECUTOR_EXPORTS.some((name) => mayBeExecutor(resolveExport(modules, source, name)))) return;
    const path = quoted(entry.body.file?.written.text ?? "");
    yield {
      span: executor.call.member,
      message: t("The entry's file {0} does not export this executor. Export it as executor, or as the default.", path),
      fixes: () => (source === program.file ? exportExecutor(source, executor.call) : []),
    };
  },
};

function mayBeExecutor(resolution: Resolution): boolean {
  if (resolution.kind === "unresolved")
    return resolution.why === "unknown" || resolution.why === "package" || resolution.why === "outside";
  const { value } = resolution.definition;
  if (value?.kind === "dynamic" && value.form === "function") return false;
  return !value || (value.kind === "api" ? isExecutorCall(value.call) : !isStatic(value) || value.kind === "object");
}
