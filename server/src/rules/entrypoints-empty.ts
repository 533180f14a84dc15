import { t } from "../base/messages";
import { addEntrypoint, firstEntrypoint } from "../edits/entrypoints";
import type { Rule } from "./rule";

export const entrypointsEmpty: Rule = {
  code: "entrypoints-empty",
  severity: "error",
  summary: () => t("A workflow project runs only through its entrypoints, so it needs at least one."),

  *executor(executor, program) {
    const { list } = executor;
    if (list?.kind !== "array" || list.items.length > 0) return;
    const project = { program, executor };
    yield {
      span: list,
      message: t("The list of entrypoints is empty. Add at least one."),
      fixes: () => [{ title: t("Add an entrypoint"), edits: addEntrypoint(project, firstEntrypoint(project)) }],
    };
  },
};
