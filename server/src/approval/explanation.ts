import { memoized } from "../base/collections";
import { t } from "../base/messages";
import { printable, shortened } from "../base/plain-text";
import {
  applies,
  assessFeedbackApprovalRoute,
  type Check,
  type Gate,
  type GateId,
  GATES,
  holds,
  isFilled,
  type Need,
  type Path,
  valueAt,
} from "./gates";
import { type ApprovalCode, type ApprovalRoute, routeFor } from "./route";
import { GATE_TITLES, HEADLINES, NEXT_STEPS, REASONS } from "./wording";

export type GateState = "passed" | "failed" | "not_applicable";

export interface Explanation {
  readonly route: ApprovalRoute;
  readonly headline: string;
  readonly reason: string;
  readonly nextStep: string;
  readonly gates: readonly ExplainedGate[];
}

interface GateVerdict {
  readonly gate: GateId;
  readonly state: GateState;
  /** The code and next step that this gate would give, if it failed. */
  readonly code?: ApprovalCode;
  readonly nextStep?: string;
}

export interface ExplainedGate extends GateVerdict {
  readonly title: string;
  readonly fields: readonly ExplainedField[];
}

export interface ExplainedField {
  readonly path: Path;
  readonly field: string;
  readonly passed: boolean;
  readonly found: string;
  readonly needed: string;
}

/** A gate for programs: only what failed is spelt out. */
export interface GateReport extends GateVerdict {
  readonly failures?: readonly { readonly field: string; readonly found: unknown; readonly needed: string }[];
}

export function explain(record: unknown): Explanation {
  const route = assessFeedbackApprovalRoute(record);
  const gates = GATES.map((gate): ExplainedGate => {
    const verdict = verdictOf(gate, record);
    const checks = verdict.state === "not_applicable" ? [] : tellingChecks(gate, record);
    return { ...verdict, title: GATE_TITLES[gate.id](), fields: checks.map((check) => explainCheck(check, record)) };
  });
  return {
    route,
    headline: HEADLINES[route.status](),
    reason: REASONS[route.code](),
    nextStep: NEXT_STEPS[route.next](),
    gates,
  };
}

export function reportGates(record: unknown): GateReport[] {
  return GATES.map((gate) => reportGate(gate, record));
}

function reportGate(gate: Gate, record: unknown): GateReport {
  const verdict = verdictOf(gate, record);
  if (verdict.state !== "failed") return verdict;
  const failures = tellingChecks(gate, record)
    .filter((check) => !holds(check, record))
    .map(({ path, need }) => ({
      field: path.join("."),
      found: valueAt(record, path) ?? null,
      needed: describeNeed(need, record),
    }));
  return { ...verdict, failures };
}

function verdictOf(gate: Gate, record: unknown): GateVerdict {
  if (!applies(gate, record)) return { gate: gate.id, state: "not_applicable" };
  const first = gate.checks.find((check) => !holds(check, record));
  if (!first) return { gate: gate.id, state: "passed" };
  return { gate: gate.id, state: "failed", code: first.code, nextStep: NEXT_STEPS[routeFor(first.code, null).next]() };
}

/** The last check of each field, which implies its earlier ones, in the place of its first. */
const fieldChecks = memoized(({ checks }: Gate) => [
  ...new Map(checks.map((check) => [check.path.join("."), check])).values(),
]);

/** A sound section goes without saying. */
function tellingChecks(gate: Gate, record: unknown): Check[] {
  return fieldChecks(gate).filter((check) => check.need.kind !== "object-or-null" || !holds(check, record));
}

function explainCheck(check: Check, record: unknown): ExplainedField {
  const { path, need } = check;
  return {
    path,
    field: path.join("."),
    passed: holds(check, record),
    found: show(valueAt(record, path)),
    needed: describeNeed(need, record),
  };
}

function describeNeed(need: Need, record: unknown): string {
  switch (need.kind) {
    case "filled":
      return t("any text");
    case "filled-item":
      return t("at least one item with text");
    case "object-or-null":
      return t("an object or null");
    case "false-or-absent":
      return t("false, or nothing");
    case "one-of":
      return need.values.map(show).join(t(" or "));
    case "not":
      return t("anything but {0}", show(need.value));
    case "candidate's": {
      const value = valueAt(record, ["candidate", need.key]);
      return isFilled(value)
        ? t("{0}, as in candidate.{1}", show(value), need.key)
        : t("the same text as candidate.{0}", need.key);
    }
  }
}

function show(value: unknown): string {
  return value === undefined ? t("nothing") : printable(shortened(JSON.stringify(value)));
}
