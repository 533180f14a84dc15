import { memoized } from "../base/collections";
import type { Span } from "../base/span";
import type { TextFile } from "../base/text-file";
import { describeFailure, explain, type Explanation } from "./explanation";
import { fieldFinder } from "./reader";
import { type LazyRecord, oversizeRecords, recordsIn } from "./records";
import type { Refusal } from "./refusal";

/** A keystroke should not wait for a whole archive. Assess Approval Record takes them all. */
const MOST_RECORDS = 500;

export interface MarkedRecord extends Span {
  readonly explanation: Explanation | undefined;
  readonly refusals: readonly Refusal[];
  readonly failures: readonly (Span & { readonly code: string; readonly message: string })[];
}

export function isApprovalFile(id: string): boolean {
  return /\.approval\.jsonc?$/i.test(id);
}

/** What to show in a record file while it is edited. */
export const markedRecords = memoized(({ id, text }: TextFile): MarkedRecord[] =>
  recordsIn({ text, name: id, refusal: oversizeRecords(Buffer.byteLength(text)) })
    .slice(0, MOST_RECORDS)
    .map((record) => mark(text, record)),
);

function mark(text: string, { start, end, read }: LazyRecord): MarkedRecord {
  const reading = read();
  if ("refusals" in reading) return { start, end, explanation: undefined, refusals: reading.refusals, failures: [] };
  const explanation = explain(reading);
  const find = fieldFinder(text, { start, end });
  const unmet = explanation.gates.flatMap(({ code = "", nextStep = "", fields }) =>
    fields.filter(({ passed }) => !passed).map((field) => ({ ...field, code, nextStep })),
  );
  // A field that two gates look at is marked for the first that it fails.
  const failures = unmet
    .filter((failure) => failure === unmet.find(({ field }) => field === failure.field))
    .map((failure) => ({
      ...find(failure.path),
      code: failure.code,
      message: `${describeFailure(failure)} ${failure.nextStep}`,
    }));
  return { start, end, explanation, refusals: [], failures };
}
