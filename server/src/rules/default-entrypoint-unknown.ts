import { t } from "../messages";
import { completeIdsOf, unknownIdMessage } from "../project/definitions";
import type { Rule } from "./rule";
import { changeString } from "./shared/corrections";

export const defaultEntrypointUnknown: Rule = {
  code: "default-entrypoint-unknown",
  severity: "error",
  summary: () => t("The default must be the id of one of the executor's entrypoints, or the executor does not load."),

  *executor(executor, { file }) {
    const { defaultId } = executor;
    const ids = completeIdsOf(executor);
    if (!defaultId || !ids || ids.includes(defaultId.text)) return;
    yield {
      span: defaultId,
      message: unknownIdMessage(defaultId.text, ids),
      fixes: () => changeString(file, defaultId, ids),
    };
  },
};
