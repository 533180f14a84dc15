import { expect, test } from "vitest";
import { assessFeedbackApprovalRoute } from "../../server/src/approval/gates";
import { decodeRecords, recordsIn } from "../../server/src/approval/records";
import { pointOf } from "../../server/src/base/text-file";
import { record } from "../support/records";

const LINE = JSON.stringify(record());
const PRETTY = JSON.stringify(record(), null, 2);
const READY = "read_only_candidate_ready";

/** The code of each record, or its first refusal with line and column. */
function outcomes(content: string | Buffer, name = "a.json") {
  const file = decodeRecords(Buffer.from(content), name || undefined);
  return recordsIn(file).map(({ read }) => {
    const reading = read();
    if ("record" in reading) return assessFeedbackApprovalRoute(reading.record).code;
    const [{ start, message }] = reading.refusals;
    const { line, column } = pointOf({ id: name, text: file.text }, start);
    return `${line}:${column} ${message}`;
  });
}

test.each([
  [
    "a BOM, CRLF, comments and trailing commas",
    `\uFEFF/* 记录 */\n${PRETTY.replace("false", "false, // no")}\n// end`.replaceAll("\n", "\r\n"),
  ],
  [
    "words in another case or with other separators",
    LINE.replace("read_only", " Read Only ").replace("fresh", "FRESH"),
  ],
  ["full-width letters and a full stop", LINE.replace("fresh", "ｆｒｅｓｈ").replace("accepted", "accepted.")],
  ["versions as numbers and as text", LINE.replace('"v2"', "7").replaceAll('"v2"', '"7"')],
  ["other keys", JSON.stringify({ $schema: "x", notes: { any: [1] }, ...record({ candidate: { author: "a" } }) })],
  ["an object that is only named like a section", LINE.replace("{", '{"approver":{"team":"docs"},')],
  ["a key that every object has", LINE.replace("{", '{"__proto__":1,"constructor":2,')],
  ["an approver, with no approval", LINE.replace('"approval":null', '"approver":"a","approvedBy":"b"')],
  ["an executor, with no execution", LINE.replace('"execution":{"requested":false}', '"executor":"billing"')],
  ["UTF-16 with a BOM", Buffer.from(`\uFEFF${PRETTY}`, "utf16le")],
  ["big-endian UTF-16 with a BOM", Buffer.from(`\uFEFF${PRETTY}`, "utf16le").swap16()],
  ["a BOM on each line", PRETTY.replace(/^/gm, "\uFEFF")],
])("%s change nothing", (_, text) => {
  expect(outcomes(text)).toEqual([READY]);
});

test.each([
  ["a shortened section", LINE.replace("execution", "exec")],
  ["a section beside its null", LINE.replace("{", '{"Approval":{"status":"expired"},')],
  ["a request under __proto__", LINE.replace("{", '{"__proto__":{"requested":true},')],
  ["a request under $schema", LINE.replace("{", '{"$schema":[{"__proto__":{"requested":true}}],')],
  ["scopes that were decoded wrongly", LINE.replaceAll("docs", "\uFFFD\uFFFD")],
])("%s reaches the clarity gate", (_, text) => {
  expect(outcomes(text)).toEqual(["record_unclear"]);
});

test.each(["a.jsonl", ""])("joined files keep their records, each behind its BOM, under the name %j", (name) => {
  expect(outcomes(`\uFEFF${LINE}\r\n`.repeat(3), name)).toEqual([READY, READY, READY]);
});

test("a number is read as it is written", () => {
  expect(outcomes(LINE.replace('"v2"', "1.10").replaceAll('"v2"', "1.1"))).toEqual(["evidence_not_fresh"]);
});

test("other keys are listed as not read", () => {
  const text = JSON.stringify({ $schema: "x", notes: 1, ...record({ candidate: { author: "a" } }) });
  expect(recordsIn({ text, name: "a.json" })[0]?.read()).toMatchObject({ unread: ["candidate.author", "notes"] });
});

test.each([
  ["nothing", " // none\n", "1:1 There is no record here"],
  ["an empty array", "[]", "the array is empty"],
  ["other JSON", '{ "name": "x" }', "candidate, evidence, reflection, evaluation, approval, escalation, execution"],
  ["a number", "7", "no approval record"],
  ["a missing comma", PRETTY.replace('"links",', '"links"'), "4:5 This is not valid JSON: a comma is missing"],
  ["Chinese punctuation", PRETTY.replace('"links",', '"links"，'), '3:18 This is not valid JSON: "，" is unexpected'],
  ["a Markdown fence", `\`\`\`json\n${PRETTY}`, "1:1 This is not valid JSON: it has a Markdown code fence"],
  ["a no-break space", PRETTY.replace(" ", "\u00a0"), "2:1 This is not valid JSON: U+00A0"],
  ["two records in a .json", `${LINE}\n${LINE}`, "2:1 This is not valid JSON: more follows"],
  ["GBK", Buffer.from([...Buffer.from('{\n "a": "'), 0xd2, 0xb3, 0xc3, 0xe6, 0x22, 0x7d]), "not UTF-8"],
  ["UTF-16 cut in half a character", Buffer.from(`\uFEFF${LINE}\n`, "utf16le").subarray(0, -1), "not UTF-8"],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0, 0x7d, 0, 0, 0]), "not UTF-8"],
  ["UTF-16 with no mark", Buffer.from("{}", "utf16le"), "not UTF-8"],
  [
    "a repeated key, however spelt",
    LINE.replace('"requested":false', '"requested":true,"\\u0072equested" :false'),
    'The key "requested" is repeated',
  ],
  ["a repeated key that is not read", LINE.replace("{", '{"x":[{"a":1,"a":2}],'), 'The key "a" is repeated'],
  ["a quoted boolean", PRETTY.replace("true", '"true"'), "20:20 evaluation.independent must be true or false"],
  [
    "a section of the wrong type",
    LINE.replace('"approval":null', '"approval":false'),
    "approval must be an object or null",
  ],
  ["a number for a scope", LINE.replace('"docs"', "1"), "candidate.scope must be a string"],
  ["another case", LINE.replace("execution", "Execution"), '"Execution" looks like a misspelling of "execution"'],
  ["swapped letters", LINE.replace("requested", "reqeusted"), 'of "requested"'],
  ["another separator", LINE.replace("evidenceVersion", "evidence_version"), 'of "evidenceVersion"'],
  ["nesting just past the limit", LINE.replace("{", `{"x":${"[".repeat(200)}${"]".repeat(200)},`), "200 levels"],
  ["nesting far past it", "[".repeat(100_000), "200 levels"],
  [
    "an array with a stray brace, which would cut off a request",
    `[${LINE.replace(',"execution"', '},"execution"')}]`,
    "not valid JSON",
  ],
])("%s is refused", (_, content, message) => {
  expect(outcomes(content)).toEqual([expect.stringContaining(message)]);
});

test("in a batch, a refused record hides no other", () => {
  expect(outcomes(`[${LINE}, 7, ${PRETTY},]`)).toEqual([READY, expect.stringContaining("no approval record"), READY]);
  const lines = `${LINE},\r\n\r\n// note\r\n/* a\r\nb */\r\n${LINE.slice(0, 40)}\r\n  ${LINE} // end`;
  expect(outcomes(lines, "a.jsonl")).toEqual([READY, expect.stringMatching(/^6:/), READY]);
});

test("text with no name is one record or lines, as it looks", () => {
  expect(outcomes(LINE.replace('"evidence":', '"evidence":\n'), "")).toEqual([READY]);
  expect([outcomes(PRETTY, ""), outcomes(`${LINE}\n${LINE}\n`, "")]).toEqual([[READY], [READY, READY]]);
});

test("a .jsonl file may hold an array or one indented record, and a doubtful word passes nothing", () => {
  expect([outcomes(`[\n${PRETTY},\n${PRETTY}\n]`, "a.jsonl"), outcomes(PRETTY, "a.jsonl")]).toEqual([
    [READY, READY],
    [READY],
  ]);
  expect(outcomes(`[1]\n${LINE.replace("fresh", "fresh?")}`, "a.jsonl")).toEqual([
    expect.stringMatching(/^1:1/),
    "evidence_not_fresh",
  ]);
});
