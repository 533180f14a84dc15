import { t } from "../base/messages";
import { changeString } from "../fixes/corrections";
import { completeIdsOf, unknownIdMessage } from "../model/definitions";
import type { Rule } from "./rule";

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
