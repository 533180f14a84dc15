import { repeats } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { giveUnusedId } from "../fixes/new-id";
import type { Rule } from "./rule";

export const idDuplicate: Rule = {
  code: "id-duplicate",
  severity: "error",
  summary: () => t("An id selects one entrypoint, so no two in an executor may share it."),

  *executor({ entrypoints }, program) {
    const named = entrypoints.flatMap((entrypoint) => (entrypoint.id ? [{ entrypoint, id: entrypoint.id }] : []));
    for (const { item, first } of repeats(named, ({ id }) => id.text)) {
      yield {
        span: item.id,
        message: t("An earlier entrypoint already has the id {0}. Give this one its own.", quoted(item.id.text)),
        related: [{ file: program.file, span: first.id, message: t("First used here.") }],
        fixes: () => giveUnusedId(program, item.entrypoint),
      };
    }
  },
};
