import * as fc from "fast-check";
import { expect, test } from "vitest";
import { explain } from "../../server/src/approval/explanation";
import { recordsIn } from "../../server/src/approval/records";
import { assessFeedbackApprovalRoute as assess } from "../../server/src/library";
import { APPROVED, ESCALATED, record } from "../support/records";

const EXPIRED = { ...APPROVED, status: "expired" };
const withKeys = (keys: object) => ({ ...record(), ...keys });
const words = (text: string) => text.trim().split(/\s+/);

/** The fields that fail the gate in a file, once the library has given the same route for the value itself. */
function unclearIn(value: object) {
  const reading = recordsIn({ text: JSON.stringify(value), name: "a.json" })[0]?.read();
  if (!reading || "refusals" in reading) throw new Error(reading?.refusals[0].message);
  const { route, gates } = explain(reading);
  const fields = gates.at(-1)?.fields.map(({ field }) => field) ?? [];
  expect(assess(value)).toEqual(route);
  expect(route.code).toBe(fields.length > 0 ? "record_unclear" : "read_only_candidate_ready");
  return fields;
}

const STOP_KEYS = words(`
  approvals aproval apporval approvel APPROVALS ApPrOvAl humanApproval human_aproval HUMANAPPROVAL approval2 needApprove
  approved escalations esclation escalated escalateTo execution.mode executon excecutions exec EXEC execs exce autoExec
  autoexec execmode execute excute executed ｅｘｅｃ exécution appr\u200boval appr\u043eval 人工approval 审批 批准状态 是否执行 升級 \uFFFD\uFFFD`);

test.each(STOP_KEYS)("%s is unclear at any depth, unless it says nothing", (key) => {
  expect(unclearIn(withKeys({ notes: [{ old: { [key]: "x" } }] }))).toEqual([
    expect.stringMatching(/^notes\[0]\.old\./),
  ]);
  expect(unclearIn(record({ evaluation: { [key]: 0 } }))).toHaveLength(1);
  expect(unclearIn(withKeys({ notes: [null, false, "", [], {}].map((value) => ({ [key]: value })) }))).toEqual([]);
});

const ORDINARY_KEYS = words(`
  author approver approvers approvedBy approved_by approvedAt requestedBy requester createdAt notes executor evaluator
  operator executiveSummary exception exclude excel approach score stats state iteration selection person candidateId
  title description 备注 审批人 执行者 批准时间 constructor toString $schema`);

test.each(ORDINARY_KEYS)("%s changes nothing, in the record or in a section", (key) => {
  const full = record({ approval: APPROVED, escalation: ESCALATED });
  const sections = Object.entries(full).map(([name, section]) => [name, { ...section, [key]: "a" }]);
  expect(unclearIn({ ...Object.fromEntries(sections), [key]: ["a"] })).toEqual([]);
});

test.each([
  ["a list beside a null", withKeys({ approvals: [EXPIRED] }), ["approvals"]],
  ["an empty list beside a null", withKeys({ approvals: [] }), []],
  ["a section inside another", record({ evaluation: { approval: EXPIRED } }), ["evaluation.approval"]],
  ["a path as a key", withKeys({ "evidence.scope": "other" }), ['"evidence.scope"']],
  ["a second spelling", record({ execution: { Requested: true } }), ["execution.Requested"]],
  ["a second spelling that is false", record({ evaluation: { independent_: false } }), ["evaluation.independent_"]],
  ["a slip beside its key", record({ evidence: { scpoe: "other" } }), ["evidence.scpoe"]],
  ["a plural beside its key", record({ candidate: { operations: ["delete"] } }), ["candidate.operations"]],
  ["a request elsewhere", withKeys({ requested: true, run: { isRequested: "Yes" } }), ["requested", "run.isRequested"]],
  ["no request elsewhere", withKeys({ requested: false, ticket: { requested: "2027-01-02", status: "open" } }), []],
  ["a stopping status elsewhere", withKeys({ signOff: { status: "Expired" } }), ["signOff.status"]],
  ["a write elsewhere", withKeys({ operation: "write_requested" }), ["operation"]],
  ["dependence elsewhere", withKeys({ second: { independent: false } }), ["second.independent"]],
  ["an approver with a status", withKeys({ approvers: [{ name: "a", status: "denied" }] }), ["approvers"]],
  ["an execution with no request", withKeys({ execution: { enabled: false } }), ["execution"]],
  ["an execution with only a requester", withKeys({ execution: { requestedBy: "a" } }), ["execution"]],
  ["an empty execution", withKeys({ execution: {} }), []],
  ["bad text in a field", record({ reflection: { hypothesis: "a\uFFFD" } }), ["reflection.hypothesis"]],
  [
    "bad text in an item",
    record({ escalation: { ...ESCALATED, unresolvedItems: ["a", "\uFFFD"] } }),
    ["escalation.unresolvedItems"],
  ],
  ["bad text in a note", withKeys({ notes: "\uFFFD" }), []],
])("%s", (_, value, fields) => {
  expect(unclearIn(value)).toEqual(fields);
});

test("no depth, width or cycle makes the function throw", () => {
  const deep = JSON.parse(`${'{"a":['.repeat(100_000)}{"requested":true}${"]}".repeat(100_000)}`);
  const wide = [...Array.from({ length: 300_000 }, () => 0), { exec: 1 }];
  const cyclic: Record<string, unknown> = record();
  cyclic.notes = { notes: [cyclic] };
  expect([withKeys({ deep }), withKeys({ wide }), cyclic].map((value) => assess(value).code)).toEqual([
    "record_unclear",
    "record_unclear",
    "read_only_candidate_ready",
  ]);
});

test("whatever keys are added, only a ready route changes, and a request under them is found", () => {
  const stale = record({ evidence: { status: "stale" } });
  const keys = fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(keys, fc.array(fc.string(), { minLength: 1 }), (others, path) => {
    const request = path.reduce<object>((inner, key) => ({ [key]: [inner] }), { requested: true });
    expect(assess({ ...others, ...request, ...stale }).code).toBe("evidence_not_fresh");
    expect(assess({ ...others, ...request, ...record() }).code).toBe("record_unclear");
  });
  fc.assert(property, { seed: 38, numRuns: 300 });
});
