import type { AssessedRecord, Assessment, ExplainedRecord } from "../shared";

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
  /** The record that was open before the table came back. */
  readonly left: RecordAddress | undefined;
  /** Whether the record that was open is no longer in its file. */
  readonly isRecordMissing: boolean;
  readonly isSelection: boolean;
  /** Why there is nothing to show: assessing failed, as while the server is down, or a new document was closed unsaved. */
  readonly obstacle: "failed" | "discarded" | undefined;
  readonly rowsPerRoute: number;
  readonly nameOf: (uri: string) => string;
}

/** What a button in the panel asks for. */
export type Action =
  | { readonly kind: "back" | "more" | "wholeFile" | "copyJson" | "copyMarkdown" }
  | ({ readonly kind: "open" } & RecordAddress)
  | { readonly kind: "selectField"; readonly field: string }
  | { readonly kind: "selectRefusal"; readonly index: number };

export type Row = RecordAddress & AssessedRecord;

export function rowsOf({ files }: Assessment): Row[] {
  return files.flatMap(({ uri, records }) => records.map((record, index) => ({ uri, index, ...record })));
}

export function countOf({ files }: Assessment): number {
  return files.reduce((sum, { records }) => sum + records.length, 0);
}

export function lineOf({ files }: Assessment, { uri, index }: RecordAddress): number | undefined {
  return files.find((file) => file.uri === uri)?.records[index]?.line;
}
