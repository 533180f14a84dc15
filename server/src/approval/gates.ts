import { groupBy } from "../base/collections";
import { findUnclear, type ReadKeys, type Unclear } from "./clarity";
import { type ApprovalCode, type ApprovalRoute, routeFor } from "./route";
import { isFilled, isObject, valueAt } from "./values";

export type GateId =
  | "candidate"
  | "evidence"
  | "reflection"
  | "independence"
  | "evaluation"
  | "approval"
  | "escalation"
  | "effect"
  | "clarity";

export type Need =
  | { readonly kind: "filled" | "filled-item" | "object-or-null" | "false-or-absent" }
  | { readonly kind: "one-of"; readonly values: readonly unknown[] }
  | { readonly kind: "not"; readonly value: string }
  | { readonly kind: "candidate's"; readonly key: string };

export interface Check {
  readonly path: readonly [section: string] | readonly [section: string, key: string];
  readonly need: Need;
  readonly code: ApprovalCode;
}

export interface Gate {
  readonly id: GateId;
  /** The gate does not apply while this section is absent or null. */
  readonly onlyWith?: string;
  readonly checks: readonly Check[];
}

const FILLED: Need = { kind: "filled" };
const SCOPE: Need = { kind: "candidate's", key: "scope" };
const VERSION: Need = { kind: "candidate's", key: "evidenceVersion" };
const is = (...values: unknown[]): Need => ({ kind: "one-of", values });
const checks = (section: string, code: ApprovalCode, needs: Readonly<Record<string, Need>>): Check[] =>
  Object.entries(needs).map(([key, need]) => ({ path: [section, key], need, code }));

/** The first check that fails decides, and clarity comes after them all. The route and its explanation both come from here. */
export const GATES: readonly Gate[] = [
  {
    id: "candidate",
    checks: checks("candidate", "candidate_incomplete", {
      id: FILLED,
      scope: FILLED,
      operation: FILLED,
      evidenceVersion: FILLED,
    }),
  },
  {
    id: "evidence",
    checks: checks("evidence", "evidence_not_fresh", { status: is("fresh"), scope: SCOPE, version: VERSION }),
  },
  {
    id: "reflection",
    checks: checks("reflection", "reflection_record_incomplete", {
      observationId: FILLED,
      hypothesis: FILLED,
      falsifiableCheck: FILLED,
    }),
  },
  { id: "independence", checks: checks("evaluation", "independent_evaluation_missing", { independent: is(true) }) },
  {
    id: "evaluation",
    checks: checks("evaluation", "evaluation_not_aligned", {
      status: is("accepted"),
      scope: SCOPE,
      evidenceVersion: VERSION,
    }),
  },
  {
    id: "approval",
    onlyWith: "approval",
    checks: [
      ...checks("approval", "approval_expired", { status: { kind: "not", value: "expired" } }),
      ...checks("approval", "approval_scope_mismatch", { scope: SCOPE }),
      ...checks("approval", "approval_evidence_version_mismatch", { evidenceVersion: VERSION }),
      ...checks("approval", "approval_not_granted", { status: is("approved", "pending") }),
    ],
  },
  {
    id: "escalation",
    onlyWith: "escalation",
    checks: checks("escalation", "escalation_record_incomplete", {
      reason: FILLED,
      owner: FILLED,
      unresolvedItems: { kind: "filled-item" },
    }),
  },
  {
    id: "effect",
    checks: [
      ...checks("candidate", "write_candidate_requires_approval", { operation: is("read_only") }),
      { path: ["execution"], need: { kind: "object-or-null" }, code: "external_execution_requires_approval" },
      ...checks("execution", "external_execution_requires_approval", { requested: { kind: "false-or-absent" } }),
    ],
  },
];

const READ_KEYS: ReadKeys = new Map(
  [
    ...groupBy(
      GATES.flatMap((gate) => gate.checks),
      ({ path }) => path[0],
    ),
  ].map(([section, all]) => [section, [...new Set(all.flatMap(({ path }) => path.slice(1)))]]),
);

/**
 * Says where a candidate change goes next, from the record alone. It reads no file, changes nothing, and takes any
 * value: whatever is missing or unclear fails its gate.
 */
export function assessFeedbackApprovalRoute(record: unknown): ApprovalRoute {
  const id = valueAt(record, "candidate", "id");
  const candidateId = isFilled(id) ? String(id) : null;
  for (const gate of GATES) {
    const failed = applies(gate, record) ? gate.checks.find((check) => !holds(check, record)) : undefined;
    if (failed) return routeFor(failed.code, candidateId);
  }
  return routeFor(unclearParts(record).length > 0 ? "record_unclear" : "read_only_candidate_ready", candidateId);
}

/** What fails the clarity gate. */
export function unclearParts(record: unknown): Unclear[] {
  return findUnclear(record, READ_KEYS);
}

export function applies({ onlyWith }: Gate, record: unknown): boolean {
  return onlyWith === undefined || (valueAt(record, onlyWith) ?? null) !== null;
}

export function holds({ path, need }: Check, record: unknown): boolean {
  const value = valueAt(record, path[0], path[1]);
  switch (need.kind) {
    case "filled":
      return isFilled(value);
    case "filled-item":
      return Array.isArray(value) && value.some(isFilled);
    case "object-or-null":
      return value === undefined || value === null || isObject(value);
    case "false-or-absent":
      return value === undefined || value === false;
    case "one-of":
      return need.values.includes(value);
    case "not":
      return value !== need.value;
    case "candidate's":
      return isFilled(value) && value === valueAt(record, "candidate", need.key);
  }
}
