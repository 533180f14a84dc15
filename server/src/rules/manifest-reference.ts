import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { childOf, MANIFEST } from "../base/paths";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { completeIdsOf, definitionsOf, type Executor, unknownIdMessage } from "../model/definitions";
import { entriesOf, type EntryBody } from "../model/manifest";
import { executorFileOf } from "../model/program";
import type { Files } from "../resolve/files";
import type { Rule } from "./rule";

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
