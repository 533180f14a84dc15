import * as fc from "fast-check";
import { expect, test } from "vitest";
import { explain as explainReading } from "../../server/src/approval/explanation";
import { skeleton } from "../../server/src/approval/schema";
import { withoutPlaceholders } from "../../server/src/ide/snippets";
import { assessFeedbackApprovalRoute as assess } from "../../server/src/library";
import { APPROVED, ESCALATED, record } from "../support/records";

const explain = (value: unknown) => explainReading({ record: value, written: new Map(), unread: [] });
const WRITE = { candidate: { operation: "write_requested" } };
const READY = ["ready_for_approval", "read_only_candidate_ready", "continue_to_decision"];
const evidence = (code: string) => ["needs_evidence", code, "collect_more_evidence"];
const escalated = (code: string) => ["escalated", code, "human_review"];
const approval = (code: string) => ["approval_required", `${code}_requires_approval`, "request_human_approval"];

test.each([
  ["a complete read-only candidate", {}, READY],
  [
    "one with a pending approval and a complete escalation",
    { approval: { ...APPROVED, status: "pending" }, escalation: ESCALATED, execution: null },
    READY,
  ],
  ["a blank scope", { candidate: { scope: "　" } }, evidence("candidate_incomplete")],
  ["evidence that is not fresh", { evidence: { status: "stale" } }, evidence("evidence_not_fresh")],
  ["evidence of a scope that differs by a space", { evidence: { scope: "docs " } }, evidence("evidence_not_fresh")],
  ...["\u200b\u2060", "\u3164", "\u2800", "\u00ad\ufe0f", "\0", "\u{e0020}"].map((text) => [
    `a hypothesis of invisible ${encodeURI(text)}`,
    { reflection: { hypothesis: text } },
    evidence("reflection_record_incomplete"),
  ]),
  ["a hypothesis that is no text", { reflection: { hypothesis: {} } }, evidence("reflection_record_incomplete")],
  [
    "an evaluation that is not independent",
    { evaluation: { independent: "true" } },
    ["needs_independent_review", "independent_evaluation_missing", "request_independent_evaluation"],
  ],
  ["a rejected evaluation", { evaluation: { status: "rejected" } }, evidence("evaluation_not_aligned")],
  ["a write, though approved", { ...WRITE, approval: APPROVED }, approval("write_candidate")],
  ["an unknown operation", { candidate: { operation: "browse" } }, approval("write_candidate")],
  ["a request to execute", { execution: { requested: true } }, approval("external_execution")],
  ["an unclear request to execute", { execution: { requested: null } }, approval("external_execution")],
  [
    "an expired approval, before its scope",
    { approval: { ...APPROVED, status: "expired", scope: "x" } },
    escalated("approval_expired"),
  ],
  ["an approval of another scope", { approval: { ...APPROVED, scope: "x" } }, escalated("approval_scope_mismatch")],
  [
    "an approval of other evidence",
    { approval: { ...APPROVED, evidenceVersion: "v1" } },
    escalated("approval_evidence_version_mismatch"),
  ],
  ["an approval with no status", { approval: { ...APPROVED, status: null } }, escalated("approval_not_granted")],
  [
    "an escalation with no owner, before the write",
    { ...WRITE, escalation: { ...ESCALATED, owner: "" } },
    escalated("escalation_record_incomplete"),
  ],
  [
    "an escalation with no open item",
    { escalation: { ...ESCALATED, unresolvedItems: [" ", null] } },
    escalated("escalation_record_incomplete"),
  ],
])("%s", (_, changes, [status, code, next]) => {
  expect(assess(record(changes))).toStrictEqual({
    status,
    code,
    candidateId: "links",
    next,
    executionPerformed: false,
  });
});

test("a new record does not pass, and has no candidate", () => {
  expect(assess(JSON.parse(withoutPlaceholders(skeleton())))).toMatchObject({
    code: "candidate_incomplete",
    candidateId: null,
  });
});

test("the explanation has every failing gate, with what was found and what is needed", () => {
  const { gates } = explain(record({ ...WRITE, evidence: { version: "v1" } }));
  expect(gates.map(({ state }) => state).join(" ")).toBe(
    "passed failed passed passed passed not_applicable not_applicable failed passed",
  );
  expect(gates[1]?.fields.at(-1)).toMatchObject({
    field: "evidence.version",
    passed: false,
    found: '"v1"',
    needed: '"v2", as in candidate.evidenceVersion',
  });
});

test("a blank operation is told the words that it may be", () => {
  const [candidate] = explain(record({ candidate: { operation: "" } })).gates;
  expect(candidate?.fields.find(({ passed }) => !passed)?.needed).toBe(
    'a word such as "read_only" or "write_requested"',
  );
});

test("an expired approval is explained from its status on, since that decides", () => {
  const { gates } = explain(record({ approval: { ...APPROVED, status: "expired", scope: "other" } }));
  expect(gates[5]?.fields.filter(({ passed }) => !passed).map(({ field }) => field)).toEqual([
    "approval.status",
    "approval.scope",
  ]);
});

// Plain JSON seldom gets past the first gate, so most values are a sound record with a few parts replaced.
const FULL = record({ approval: APPROVED, escalation: ESCALATED });
const anything = fc.jsonValue({ maxDepth: 2 });
const mostly = (usual: fc.Arbitrary<unknown>) => fc.oneof({ weight: 15, arbitrary: usual }, anything);
const fieldsOf = (object: object | null, each: (value: never) => fc.Arbitrary<unknown>) =>
  mostly(
    fc.record(
      Object.fromEntries(Object.entries(object ?? {}).map(([key, value]: [string, never]) => [key, each(value)])),
    ),
  );
const values = fieldsOf(FULL, (section) => fieldsOf(section, (value) => mostly(fc.constant(value))));

test("for any JSON value, the input stays, nothing is executed, and the first failed gate decides", () => {
  const statuses = new Set();
  const property = fc.property(values, (value) => {
    const before = JSON.stringify(value);
    const route = assess(value);
    const failed = explain(value).gates.filter(({ state }) => state === "failed");
    statuses.add(route.status);
    expect(JSON.stringify(value)).toBe(before);
    expect(route.executionPerformed).toBe(false);
    expect(route.status === "ready_for_approval").toBe(failed.length === 0);
    expect(route.code).toBe(failed[0]?.code ?? "read_only_candidate_ready");
  });
  fc.assert(property, { seed: 38, numRuns: 3000 });
  expect(statuses.size).toBe(5);
});
