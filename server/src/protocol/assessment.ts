// The messages that assess approval records.

import { type Range, RequestType, RequestType0, type WorkDoneProgressParams } from "vscode-languageserver-protocol";
import type { Explanation } from "../approval/explanation";
import type { Refusal } from "../approval/refusal";
import type { ApprovalRoute } from "../approval/route";
import type { Slice } from "../approval/split";

export type { ExplainedField, ExplainedGate, Explanation, GateState } from "../approval/explanation";
export type { ApprovalRoute, ApprovalStatus } from "../approval/route";
export type { Slice } from "../approval/split";

/** A file or folder on disk, or the text of an editor. */
export interface RecordInput {
  readonly uri: string;
  readonly text?: string | undefined;
  readonly selection?: Slice | undefined;
}

export interface RecordRefusal {
  readonly cause: Refusal["cause"];
  readonly range: Range;
  readonly message: string;
}

export type AssessedRecord = {
  readonly line: number;
  /** The same for records with the same text, so that one can be found again after an edit. */
  readonly fingerprint: string;
} & ({ readonly route: ApprovalRoute } | { readonly refusal: RecordRefusal });

export interface AssessedFile {
  readonly uri: string;
  readonly records: readonly AssessedRecord[];
}

export interface Assessment {
  readonly files: readonly AssessedFile[];
  readonly headlines: Readonly<Record<string, string>>;
}

export type ExplainedRecord =
  | { readonly refusals: readonly RecordRefusal[] }
  | {
      readonly explanation: Explanation;
      readonly unread: readonly string[];
      readonly ranges: Readonly<Record<string, Range>>;
    };

export const Assess = new RequestType<
  { readonly inputs: readonly RecordInput[] } & WorkDoneProgressParams,
  Assessment,
  void
>("entrypointLens/assess");
export const Explain = new RequestType<
  { readonly input: RecordInput; readonly index: number },
  ExplainedRecord | null,
  void
>("entrypointLens/explain");

/** Answers with the snippet that fills a new record. */
export const RecordSkeleton = new RequestType0<string, void>("entrypointLens/recordSkeleton");
