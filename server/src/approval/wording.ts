// A route is never an event: nothing here may say that something was approved, requested, sent, checked or run.

import { t } from "../base/messages";
import type { Doubt } from "./clarity";
import type { GateId } from "./gates";
import type { ApprovalCode, ApprovalNext, ApprovalStatus } from "./route";

type Words<Key extends string> = Readonly<Record<Key, () => string>>;

export const HEADLINES: Words<ApprovalStatus> = {
  ready_for_approval: () => t("May go on to a decision"),
  needs_evidence: () => t("Needs more evidence"),
  needs_independent_review: () => t("Needs an independent evaluation"),
  approval_required: () => t("Needs a person's approval"),
  escalated: () => t("Needs a person's review"),
};

export const NEXT_STEPS: Words<ApprovalNext> = {
  continue_to_decision: () => t("Take the candidate to whoever decides on it."),
  collect_more_evidence: () => t("Collect what is missing, then assess the record again."),
  request_independent_evaluation: () => t("Ask someone who had no part in the candidate to evaluate it."),
  request_human_approval: () => t("Ask a person for approval before anything is written or run."),
  human_review: () => t("Hand the record to a person for review."),
};

export const REASONS: Words<ApprovalCode> = {
  candidate_incomplete: () => t("The candidate lacks an id, a scope, an operation or an evidence version."),
  evidence_not_fresh: () => t("The evidence is not marked fresh, or is for another scope or version."),
  reflection_record_incomplete: () => t("The reflection lacks an observation, a hypothesis or a falsifiable check."),
  independent_evaluation_missing: () => t("The evaluation is not marked independent."),
  evaluation_not_aligned: () => t("The evaluation is not marked accepted, or is for another scope or version."),
  approval_expired: () => t("The approval in the record is marked expired."),
  approval_scope_mismatch: () => t("The approval in the record is for another scope."),
  approval_evidence_version_mismatch: () => t("The approval in the record is for another version of the evidence."),
  approval_not_granted: () => t("The approval in the record is marked neither approved nor pending."),
  escalation_record_incomplete: () => t("The escalation lacks a reason, an owner or an unresolved item."),
  write_candidate_requires_approval: () => t("The candidate is not read-only. No approval in the record lifts this."),
  external_execution_requires_approval: () =>
    t("The record does not rule out execution. No approval in the record lifts this."),
  record_unclear: () => t("The record holds something that the gates cannot read, and that could be a reason to stop."),
  read_only_candidate_ready: () => t("The candidate is read-only, and its record passes every gate."),
};

export const GATE_TITLES: Words<GateId> = {
  candidate: () => t("Candidate"),
  evidence: () => t("Evidence"),
  reflection: () => t("Reflection"),
  independence: () => t("Independence"),
  evaluation: () => t("Evaluation"),
  approval: () => t("Approval"),
  escalation: () => t("Escalation"),
  effect: () => t("Effect"),
  clarity: () => t("Clarity"),
};

/** What an unclear part needs, to follow the word "needs". */
export function describeDoubt(doubt: Doubt): string {
  switch (doubt.kind) {
    case "stop-word":
      return t("to be moved into approval, escalation or execution, or renamed if it is about none of them");
    case "second-spelling":
      return t('to be merged into "{0}", the only spelling that is read', doubt.key);
    case "misplaced":
      return t('to be "{0}" in its own section, the only place where it is read', doubt.key);
    case "no-request":
      return t('"requested", to say whether anything is to be run');
    case "bad-text":
      return t("text without U+FFFD, the mark of a wrong encoding");
  }
}
