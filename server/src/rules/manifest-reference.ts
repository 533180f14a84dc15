import { t } from "../messages";
import { quoted } from "../plain-text";
import { completeIdsOf, definitionsOf, type Executor, unknownIdMessage } from "../project/definitions";
import type { Files } from "../project/files";
import { entriesOf, type EntryBody } from "../project/manifest";
import { childOf, MANIFEST } from "../project/paths";
import { executorFileOf } from "../project/program";
import type { Problem, Rule } from "./rule";
import { changeString } from "./shared/corrections";

export const manifestReference: Rule = {
  code: "manifest-reference",
  severity: "error",
  summary: () =>
    t(
      "The file of each entry in a manifest must exist, and each schedule preset must name one of that entry's entrypoints.",
    ),

  *manifest(manifest, files) {
    for (const { body, child } of entriesOf(files, manifest)) {
      if (body) yield* check(body, files);
      else if (child && !files.exists(childOf(child.id, MANIFEST)))
        yield {
          span: child.written,
          message: t(
            "The folder {0} has no {1}. Correct the path, or add the file.",
            quoted(child.written.text),
            MANIFEST,
          ),
        };
    }
  },
};

function* check({ manifest, file, scheduledIds }: EntryBody, files: Files): Iterable<Problem> {
  if (!file) return;
  if (!files.exists(file.id)) {
    yield {
      file: manifest,
      span: file.written,
      message: t("The entry's file {0} does not exist. Correct the path.", quoted(file.written.text)),
    };
  }
  const source = scheduledIds.length > 0 ? executorFileOf(files, file.id) : undefined;
  const ids = source && selectableIds(definitionsOf(source).executors);
  for (const value of scheduledIds) {
    if (!ids || ids.includes(value.text)) continue;
    yield {
      file: manifest,
      span: value,
      message:
        ids.length > 0
          ? unknownIdMessage(value.text, ids)
          : t("This entry has no entrypoints, so {0} names none. Remove it.", quoted(value.text)),
      fixes: () => changeString(manifest, value, ids),
    };
  }
}

/** Undefined while some cannot be read. */
function selectableIds(executors: readonly Executor[]): string[] | undefined {
  const lists = executors.map((executor) =>
    executor.object && executor.kind !== "workflow" ? [] : completeIdsOf(executor),
  );
  return lists.every((ids) => ids !== undefined) ? lists.flat() : undefined;
}
