type Changes = Record<string, Record<string, unknown> | null>;

export const APPROVED = { status: "approved", scope: "docs", evidenceVersion: "v2" };
export const ESCALATED = { reason: "It edits a live page.", owner: "docs team", unresolvedItems: ["Redirects"] };

/** A record that passes every gate, with `changes` merged into its sections. */
export function record(changes: Changes = {}) {
  const sections: Changes = {
    candidate: { id: "links", scope: "docs", operation: "read_only", evidenceVersion: "v2" },
    evidence: { status: "fresh", scope: "docs", version: "v2" },
    reflection: { observationId: "o-1", hypothesis: "页面已移动", falsifiableCheck: "List the folder." },
    evaluation: { status: "accepted", independent: true, scope: "docs", evidenceVersion: "v2" },
    approval: null,
    escalation: null,
    execution: { requested: false },
  };
  for (const [name, change] of Object.entries(changes)) sections[name] = change && { ...sections[name], ...change };
  return sections;
}
