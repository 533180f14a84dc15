// The one definition of a record. The reader, the JSON Schema and the skeleton all come from it.

import { t } from "../base/messages";

export interface RecordField {
  /** An `identifier` may be written as a number. A `word` is read without regard to case or separators. */
  readonly type: "text" | "identifier" | "word" | "boolean" | "texts";
  readonly words?: readonly string[];
  readonly describe: () => string;
}

export interface Section {
  /** Whether a record that passes may have null here, and a new one does. */
  readonly optional?: boolean;
  readonly describe: () => string;
  readonly fields: ReadonlyMap<string, RecordField>;
}

const fields = (table: Readonly<Record<string, RecordField>>): Section["fields"] => new Map(Object.entries(table));
const scope: RecordField = { type: "text", describe: () => t("Must equal candidate.scope exactly.") };
const version: RecordField = { type: "identifier", describe: () => t("Must equal candidate.evidenceVersion exactly.") };

export const SECTIONS: ReadonlyMap<string, Section> = new Map(
  Object.entries<Section>({
    candidate: {
      describe: () => t("The change that is proposed."),
      fields: fields({
        id: { type: "identifier", describe: () => t("Names the candidate in the result.") },
        scope: { type: "text", describe: () => t("What the change touches.") },
        operation: {
          type: "word",
          words: ["read_only", "write_requested"],
          describe: () => t("Anything but read_only needs a person's approval."),
        },
        evidenceVersion: {
          type: "identifier",
          describe: () => t("The version of the evidence that the candidate rests on."),
        },
      }),
    },
    evidence: {
      describe: () => t("What the candidate rests on."),
      fields: fields({
        status: { type: "word", words: ["fresh", "stale"], describe: () => t("Only fresh evidence passes.") },
        scope,
        version,
      }),
    },
    reflection: {
      describe: () => t("The reasoning behind the candidate."),
      fields: fields({
        observationId: { type: "identifier", describe: () => t("The observation that led to the candidate.") },
        hypothesis: { type: "text", describe: () => t("What is thought to be the cause.") },
        falsifiableCheck: { type: "text", describe: () => t("A check that could show the hypothesis to be wrong.") },
      }),
    },
    evaluation: {
      describe: () => t("A judgement of the candidate."),
      fields: fields({
        status: {
          type: "word",
          words: ["accepted", "rejected"],
          describe: () => t("Only an accepted evaluation passes."),
        },
        independent: { type: "boolean", describe: () => t("True only if the evaluator had no part in the candidate.") },
        scope,
        evidenceVersion: version,
      }),
    },
    approval: {
      optional: true,
      describe: () => t("An approval on record, or null. It never lifts the need for a person to approve a write."),
      fields: fields({
        status: {
          type: "word",
          words: ["pending", "approved", "rejected", "expired"],
          describe: () => t("Anything but approved or pending needs a person's review."),
        },
        scope,
        evidenceVersion: version,
      }),
    },
    escalation: {
      optional: true,
      describe: () => t("An escalation on record, or null."),
      fields: fields({
        reason: { type: "text", describe: () => t("Why the candidate needs a person.") },
        owner: { type: "text", describe: () => t("Who is responsible for it.") },
        unresolvedItems: { type: "texts", describe: () => t("What is still open: at least one item.") },
      }),
    },
    execution: {
      describe: () => t("Whether the candidate asks for something to be run."),
      fields: fields({
        requested: { type: "boolean", describe: () => t("Anything but false needs a person's approval.") },
      }),
    },
  }),
);
