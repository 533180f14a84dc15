import { memoized } from "../base/collections";
import type { Fix, Related } from "../base/finding";
import { t } from "../base/messages";
import { byPlace } from "../base/text-file";
import type { Upgrade } from "../edits/rewrites/upgrade";
import { sourcesOf } from "../model/entry-code";
import type { Program } from "../model/program";
import { conversationAdvice } from "../sdk/old-names";
import { stringOf } from "../syntax/value";
import { obstacleTo } from "./offers";

/** Every old name holds one of these. A file with none is not parsed again. */
const MAY_BE_OLD = /workflow|steamharness/i;

/** All the files of these programs as one edit. Half an upgrade runs on no release, so one damaged file stops it. */
export async function upgrade(programs: readonly Program[]): Promise<Upgrade | { readonly refusal: string }> {
  const files = [...new Set(programs.flatMap(sourcesOf))].filter(({ text }) => MAY_BE_OLD.test(text));
  const refusal = obstacleTo(files.map((file) => ({ file })));
  if (refusal !== undefined) return { refusal };
  const { upgradeFile } = await import("../edits/rewrites/upgrade");
  const upgrades = files.map(upgradeFile);
  return {
    edits: upgrades.flatMap(({ edits }) => edits),
    left: [...upgrades.flatMap(({ left }) => left), ...programs.flatMap(unreachableByRenaming)].toSorted(byPlace),
  };
}

/** Every finding of an old name offers the same fix. */
export const upgradeFixes = memoized(async (program: Program): Promise<Fix[]> => {
  const outcome = await upgrade([program]);
  if ("refusal" in outcome) return [];
  const { edits, left } = outcome;
  return left.length === 0
    ? [{ title: t("Upgrade to the current API"), edits }]
    : [{ title: t("Upgrade to the current API (left to do by hand: {0})", left.length), edits, uncertain: true }];
});

function unreachableByRenaming({ file, executors, reached }: Program): Related[] {
  const conversations = executors
    .filter(({ kind }) => kind === "conversation")
    .map(({ object, call }) => ({
      file,
      span: stringOf(object, "projectType") ?? call.member,
      message: conversationAdvice(call.name),
    }));
  const unread = reached
    .filter((other) => other.kind === "skipped")
    .map((other) => ({ file: other, span: { start: 0, end: 0 }, message: t("Not checked: {0}", other.reason) }));
  return [...conversations, ...unread];
}
