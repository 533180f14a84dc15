export type ApprovalStatus =
  | "ready_for_approval"
  | "needs_evidence"
  | "needs_independent_review"
  | "approval_required"
  | "escalated";

export type ApprovalNext =
  | "continue_to_decision"
  | "collect_more_evidence"
  | "request_independent_evaluation"
  | "request_human_approval"
  | "human_review";

export type ApprovalCode = keyof typeof STATUS_OF;

/** Where a candidate goes next. It is a route and never an event: nothing was approved, sent or run. */
export interface ApprovalRoute {
  readonly status: ApprovalStatus;
  readonly code: ApprovalCode;
  readonly candidateId: string | null;
  readonly next: ApprovalNext;
  readonly executionPerformed: false;
}

const STATUS_OF = {
  candidate_incomplete: "needs_evidence",
  evidence_not_fresh: "needs_evidence",
  reflection_record_incomplete: "needs_evidence",
  independent_evaluation_missing: "needs_independent_review",
  evaluation_not_aligned: "needs_evidence",
  approval_expired: "escalated",
  approval_scope_mismatch: "escalated",
  approval_evidence_version_mismatch: "escalated",
  approval_not_granted: "escalated",
  escalation_record_incomplete: "escalated",
  write_candidate_requires_approval: "approval_required",
  external_execution_requires_approval: "approval_required",
  record_unclear: "escalated",
  read_only_candidate_ready: "ready_for_approval",
} as const;

const NEXT_AFTER: Readonly<Record<ApprovalStatus, ApprovalNext>> = {
  ready_for_approval: "continue_to_decision",
  needs_evidence: "collect_more_evidence",
  needs_independent_review: "request_independent_evaluation",
  approval_required: "request_human_approval",
  escalated: "human_review",
};

export function routeFor(code: ApprovalCode, candidateId: string | null): ApprovalRoute {
  const status = STATUS_OF[code];
  return { status, code, candidateId, next: NEXT_AFTER[status], executionPerformed: false };
}
