import { memoized } from "../base/collections";
import { t } from "../base/messages";
import { describeDifference, fieldName, showJson, showValue } from "./display";
import { SECTIONS } from "./fields";
import {
  applies,
  assessFeedbackApprovalRoute,
  type Check,
  type Gate,
  type GateId,
  GATES,
  holds,
  type Need,
  unclearParts,
} from "./gates";
import type { ReadRecord } from "./reader";
import { type ApprovalCode, type ApprovalRoute, routeFor } from "./route";
import { isFilled, type Path, valueAt } from "./values";
import { describeDoubt, GATE_TITLES, HEADLINES, NEXT_STEPS, REASONS } from "./wording";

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

interface Comparison<Found> {
  readonly field: string;
  readonly found: Found;
  readonly needed: string;
  /** Where what was found departs from what is needed, if that is hard to see. */
  readonly difference?: string | undefined;
}

export interface ExplainedField extends Comparison<string> {
  readonly path: Path;
  readonly passed: boolean;
}

/** A gate for programs: only what failed is spelt out. */
export interface GateReport extends GateVerdict {
  readonly failures?: readonly Comparison<unknown>[];
}

/** What a gate made of one field. */
interface Outcome extends Omit<ExplainedField, "found"> {
  readonly value: unknown;
}

interface JudgedGate {
  readonly verdict: GateVerdict;
  readonly outcomes: (which: "all" | "failed") => Outcome[];
}

export function explain(reading: ReadRecord): Explanation {
  const route = assessFeedbackApprovalRoute(reading.record);
  return {
    route,
    headline: HEADLINES[route.status](),
    reason: REASONS[route.code](),
    nextStep: NEXT_STEPS[route.next](),
    gates: judgeGates(reading).map((gate) => explainGate(gate, "all", reading)),
  };
}

/** The gates that fail, each with only the fields that fail. */
export function explainFailures(reading: ReadRecord): ExplainedGate[] {
  return judgeGates(reading)
    .filter(({ verdict }) => verdict.state === "failed")
    .map((gate) => explainGate(gate, "failed", reading));
}

export function reportGates(reading: ReadRecord, route: ApprovalRoute): GateReport[] {
  return route.status === "ready_for_approval"
    ? passedGates(reading)
    : judgeGates(reading).map(({ verdict, outcomes }) => {
        if (verdict.state !== "failed") return verdict;
        const failures = outcomes("failed").map(({ field, value, needed, difference }) => {
          const json = reading.written.get(field);
          // A number stays text, since 1.10 would be printed as 1.1.
          const found: unknown = json?.startsWith('"') ? JSON.parse(json) : (value ?? null);
          return { field, found, needed, difference };
        });
        return { ...verdict, failures };
      });
}

/** A ready record fails no gate, so none needs to look at it again. */
function passedGates({ record }: ReadRecord): GateReport[] {
  const others = GATES.map((gate): GateReport => ({
    gate: gate.id,
    state: applies(gate, record) ? "passed" : "not_applicable",
  }));
  return [...others, { gate: "clarity", state: "passed" }];
}

export function describeFailure({ field, found, needed, difference }: ExplainedField): string {
  const sentence = t("{0}: found {1}, needs {2}.", field, found, needed);
  return difference === undefined ? sentence : `${sentence} ${difference}`;
}

function explainGate({ verdict, outcomes }: JudgedGate, which: "all" | "failed", reading: ReadRecord): ExplainedGate {
  const fields = outcomes(which).map(({ value, ...outcome }) => ({
    ...outcome,
    found: asWritten(outcome.field, value, reading),
  }));
  return { ...verdict, title: GATE_TITLES[verdict.gate](), fields };
}

function judgeGates(reading: ReadRecord): JudgedGate[] {
  return [...GATES.map((gate) => judgeGate(gate, reading)), judgeClarity(reading)];
}

function judgeGate(gate: Gate, reading: ReadRecord): JudgedGate {
  const { record } = reading;
  if (!applies(gate, record)) return { verdict: { gate: gate.id, state: "not_applicable" }, outcomes: () => [] };
  return {
    verdict: verdictOf(gate.id, gate.checks.find((check) => !holds(check, record))?.code),
    outcomes: (which) =>
      fieldChecks(gate)
        // That a section is an object goes without saying.
        .filter((check) => (which === "all" && check.need.kind !== "object-or-null") || !holds(check, record))
        .map((check) => outcomeOf(check, reading)),
  };
}

function judgeClarity({ record }: ReadRecord): JudgedGate {
  const unclear = unclearParts(record);
  return {
    verdict: verdictOf("clarity", unclear.length > 0 ? "record_unclear" : undefined),
    outcomes: () =>
      unclear.map(({ path, value, doubt }) => ({
        path,
        field: fieldName(path),
        passed: false,
        value,
        needed: describeDoubt(doubt),
      })),
  };
}

function verdictOf(gate: GateId, code: ApprovalCode | undefined): GateVerdict {
  if (code === undefined) return { gate, state: "passed" };
  return { gate, state: "failed", code, nextStep: NEXT_STEPS[routeFor(code, null).next]() };
}

/** The last check of each field, which implies its earlier ones, in the place of its first. */
const fieldChecks = memoized(({ checks }: Gate) => [
  ...new Map(checks.map((check) => [check.path.join("."), check])).values(),
]);

function outcomeOf(check: Check, reading: ReadRecord): Outcome {
  const { path, need } = check;
  const value = valueAt(reading.record, path[0], path[1]);
  const passed = holds(check, reading.record);
  return {
    path,
    field: path.join("."),
    passed,
    value,
    needed: describeNeed(check, reading),
    difference: passed || typeof value !== "string" ? undefined : differenceFrom(need, value, reading),
  };
}

function differenceFrom(need: Need, found: string, { record }: ReadRecord): string | undefined {
  const needed =
    need.kind === "candidate's"
      ? valueAt(record, "candidate", need.key)
      : need.kind === "one-of" && need.values.find((word) => String(word).length === found.length);
  return typeof needed === "string" && isFilled(needed) && isFilled(found)
    ? describeDifference(found, needed)
    : undefined;
}

function describeNeed({ path: [section, key = ""], need }: Check, reading: ReadRecord): string {
  switch (need.kind) {
    case "filled": {
      const words = SECTIONS.get(section)?.fields.get(key)?.words;
      return words ? t("a word such as {0}", eitherOf(words)) : t("any text");
    }
    case "filled-item":
      return t("at least one item with text");
    case "object-or-null":
      return t("an object or null");
    case "false-or-absent":
      return t("false, or nothing");
    case "one-of":
      return eitherOf(need.values);
    case "not":
      return t("anything but {0}", showValue(need.value));
    case "candidate's": {
      const value = valueAt(reading.record, "candidate", need.key);
      return isFilled(value)
        ? t("{0}, as in candidate.{1}", asWritten(`candidate.${need.key}`, value, reading), need.key)
        : t("the same text as candidate.{0}", need.key);
    }
  }
}

function eitherOf(values: readonly unknown[]): string {
  return values.map(showValue).join(t(" or "));
}

function asWritten(field: string, value: unknown, { written }: ReadRecord): string {
  const json = written.get(field);
  return json === undefined ? showValue(value) : showJson(json);
}
