import type { AssessedFile, Assessment, ExplainedRecord } from "../shared";

/** A record by its place in an assessment. */
export interface RecordAddress {
  readonly uri: string;
  readonly index: number;
}

/** All that the panel draws. */
export interface PanelState {
  readonly assessment: Assessment;
  /** The record that is open; absent while the table shows. */
  readonly opened: (RecordAddress & { readonly record: ExplainedRecord }) | undefined;
  readonly isOutOfDate: boolean;
  readonly rowsPerRoute: number;
  readonly nameOf: (uri: string) => string;
}

/** What a button in the panel asks for. */
export type Action =
  | { readonly kind: "back" | "more" | "copyJson" | "copyMarkdown" }
  | ({ readonly kind: "open" } & RecordAddress)
  | { readonly kind: "selectField"; readonly field: string }
  | { readonly kind: "selectRefusal"; readonly index: number };

export type Row = RecordAddress & AssessedFile["records"][number];

export function rowsOf({ files }: Assessment): Row[] {
  return files.flatMap(({ uri, records }) => records.map((record, index) => ({ uri, index, ...record })));
}

export function countOf({ files }: Assessment): number {
  return files.reduce((sum, { records }) => sum + records.length, 0);
}
