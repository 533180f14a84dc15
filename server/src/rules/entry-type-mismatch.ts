import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { entryTypeOf } from "../model/definitions";
import { decidingExecutorOf, executorFileOf } from "../model/entry-code";
import { ENTRY_TYPES } from "../sdk/manifest";
import type { Rule } from "./rule";

export const entryTypeMismatch: Rule = {
  code: "entry-type-mismatch",
  severity: "error",
  summary: () =>
    t(
      "An entry's type in the manifest must be that of its executor: workflow for defineExecutor, and bot for defineBot.",
    ),

  *entry(entry, { files }) {
    const { type, manifest } = entry.body;
    const { file, executor } = decidingExecutorOf(entry) ?? {};
    const actual = executor && entryTypeOf(executor);
    if (!file || !actual || !type || type.text === actual || !ENTRY_TYPES.some((known) => known === type.text)) return;
    yield {
      file: manifest,
      span: type,
      message:
        file === executorFileOf(files, entry)
          ? t("This entry says {0}, but its executor is a {1}. Make the two agree.", quoted(type.text), quoted(actual))
          : t(
              "This entry's imports reach the {0} in {1}, which SteamHarness takes for its executor. Move what they share into a file with no executor.",
              quoted(actual),
              quoted(relativePath(entry.root, file.id)),
            ),
      related: [{ file, span: executor.call.member, message: t("The executor is here.") }],
      fixes: () => changeString(manifest, type, [actual]),
    };
  },
};
