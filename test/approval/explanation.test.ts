import { expect, test } from "vitest";
import { describeFailure, explain, explainFailures, reportGates } from "../../server/src/approval/explanation";
import { recordsIn } from "../../server/src/approval/records";
import { record } from "../support/records";

function read(text: string) {
  const reading = recordsIn({ text, name: "a.json" })[0]?.read();
  if (!reading || "refusals" in reading) throw new Error("The record was refused.");
  return reading;
}

const failuresOf = (text: string) => explainFailures(read(text)).flatMap(({ fields }) => fields);
const LONG = "a/".repeat(70);

test.each([
  ["plainly", "docs", "site", undefined],
  ["plainly, in Chinese", "文档", "文件", undefined],
  ["late", `${LONG}old`, `${LONG}new`, 'At character 141 it has "old" instead of "new".'],
  ["by a space at the end", "docs ", "docs", 'At character 5 it has " " (U+0020) instead of nothing.'],
  ["by a zero-width space", "do\u200bcs", "docs", 'At character 3 it has "\\u200b" (U+200B) instead of "cs".'],
  ["by a Cyrillic letter", "d\u043ecs", "docs", 'At character 2 it has "\u043e" (U+043E) instead of "ocs".'],
  ["by a radical", "\u2f6c录", "目录", 'At character 1 it has "\u2f6c" (U+2F6C) instead of "目录".'],
  ["after an emoji", "😀😀", "😀😁", 'At character 2 it has "😀" (U+1F600) instead of "😁" (U+1F601).'],
])("scopes that differ %s", (_, found, scope, difference) => {
  const value = record({ candidate: { scope }, evidence: { scope: found }, evaluation: { scope } });
  expect(failuresOf(JSON.stringify(value)).map((failure) => failure.difference)).toEqual([difference]);
});

test("what was found is what the file says", () => {
  const text = JSON.stringify(record({ evidence: { status: "Out-Of-Date", version: 0 } })).replace(":0", ":1.10");
  expect(failuresOf(text).map(describeFailure)).toEqual([
    'evidence.status: found "Out-Of-Date", needs "fresh".',
    'evidence.version: found 1.10, needs "v2", as in candidate.evidenceVersion.',
  ]);
  const reading = read(text);
  expect(reportGates(reading, explain(reading).route)[1]?.failures?.map(({ found }) => found)).toEqual([
    "Out-Of-Date",
    "1.10",
  ]);
});

test("an odd key is shown as text", () => {
  const text = JSON.stringify({ ...record(), "\u001b[2J\n": { 审批: true } });
  expect(failuresOf(text).map(({ field }) => field)).toEqual(['"\\u001b[2J\\n".审批']);
});
