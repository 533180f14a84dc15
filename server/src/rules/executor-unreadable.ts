import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { isBotCall } from "../model/definitions";
import { codeOf, type EntryCode, executorFileOf, sourcesOf } from "../model/entry-code";
import { entriesDescribedIn, isRegistering } from "../model/manifest";
import { lacksReadableExecutor } from "../model/program";
import type { StringValue } from "../syntax/value";
import { notAnObject } from "./executor-not-static";
import type { Rule } from "./rule";

export const executorUnreadable: Rule = {
  code: "executor-unreadable",
  severity: "error",
  summary: () =>
    t(
      "A registered entry needs an executor that SteamHarness can read: a call on steamharness itself, with an object literal, in the entry's file or one that it imports.",
    ),

  executor: ({ object, call }, program) =>
    !object && !isBotCall(call) && lacksReadableExecutor(program) ? [notAnObject(program, call)] : [],

  *manifest(manifest, files) {
    for (const entry of entriesDescribedIn(files, manifest)) {
      const code = isRegistering(entry) && !executorFileOf(files, entry) ? codeOf(files, entry) : undefined;
      if (code?.body.file) yield* explainAbsence(code, code.body.file.written);
    }
  },
};

function explainAbsence(code: EntryCode, path: StringValue): Problem[] {
  // The executor may be in a file that could not be read, which is then the fault.
  const unread = code.reached.find((file) => file.kind === "skipped" || file.facts.brokenAt !== undefined);
  if (unread === code.source) return [];
  const hidden = sourcesOf(code).flatMap((file) =>
    file.facts.foreignExecutors.map(({ callee }) => ({ file, span: callee })),
  );
  if (hidden.length > 0) {
    return hidden.map(({ file, span }) => ({
      file,
      span,
      message: t(
        "SteamHarness sees a call only on the bare name steamharness, and not {0}. Call it on that name.",
        excerpt(file, span),
      ),
    }));
  }
  return [
    {
      span: path,
      message: t(
        "Neither {0} nor a file that it imports calls steamharness.defineExecutor or defineBot. Define the executor there, or correct the path.",
        quoted(path.text),
      ),
      related: unread && [
        { file: unread, span: { start: 0, end: 0 }, message: t("This file could not be read in full.") },
      ],
    },
  ];
}
