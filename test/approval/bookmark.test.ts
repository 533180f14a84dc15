import { expect, test } from "vitest";
import { findAgain } from "../../client/src/assessment/bookmark";
import { routeFor } from "../../server/src/approval/route";

/** Each word is a record's text, and its first letter the candidate's ID. */
const records = (file: string) =>
  file
    .split(" ")
    .map((text, line) => ({ line, fingerprint: text, route: routeFor("evidence_not_fresh", text.charAt(0)) }));

test.each([
  ["a line above is deleted", "a b c", 1, "b c", 0],
  ["a line below is deleted", "a b c", 1, "a b", 1],
  ["the lines are sorted", "c a b", 0, "a b c", 2],
  ["its ID is edited", "a b c", 1, "a x c", 1],
  ["it is edited while a line above goes", "a b c", 1, "b2 c", 0],
  ["the file is formatted", "a1 a2 a3", 1, "a4 a5 a6", 1],
  ["one of two equal records is edited", "a a", 1, "a a2", 1],
  ["an equal record above is deleted", "a a a", 2, "a a", 1],
  ["it is deleted", "a b c", 1, "a c", undefined],
  ["it is deleted beside another of its ID", "a1 a2", 0, "a2", undefined],
  ["a log rolls past it", "a b c", 0, "b c d", undefined],
  ["the file is replaced", "a b", 0, "x y", undefined],
])("when %s", (_, before, index, after, found) => {
  expect(findAgain({ uri: "", records: records(before), index }, records(after))).toBe(found);
});

test("a record that is written where one was deleted is another record", () => {
  const bookmark = { uri: "", records: records("a b"), index: 1, isMissing: true };
  expect([findAgain(bookmark, records("a x")), findAgain(bookmark, records("a b"))]).toEqual([undefined, 1]);
});
