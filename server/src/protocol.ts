// The messages between the VS Code client and the server, beyond standard LSP. Other editors need none of them.

import {
  type Location,
  NotificationType,
  NotificationType0,
  type Range,
  RequestType,
  RequestType0,
  type WorkDoneProgressParams,
} from "vscode-languageserver-protocol";
import type { Explanation } from "./approval/explanation";
import type { ApprovalRoute } from "./approval/route";
import type { Slice } from "./approval/split";
import type { CatalogEdit, WorkflowChoice } from "./features/catalog-edits";
import type { CatalogProject } from "./project/catalog";
import type { OutlineItem } from "./project/outline";
import type { RunPlan } from "./project/run-plan";
import type { JsonObject } from "./source/value";

export type { ExplainedField, ExplainedGate, Explanation, GateState } from "./approval/explanation";
export type { ApprovalRoute, ApprovalStatus } from "./approval/route";
export type { CatalogEntrypoint, CatalogGroup, CatalogProject, Marked } from "./project/catalog";
export type { CatalogEdit, GroupChoice, WorkflowChoice } from "./features/catalog-edits";
export type { OutlineItem, OutlineKind } from "./project/outline";
export type { RunParam, RunPlan } from "./project/run-plan";

export interface InitializationOptions {
  /** The client is this extension: it has the tree and the commands, and VS Code reports JSON syntax itself. */
  readonly companion?: boolean;
  readonly entrypointLens?: unknown;
}

/** Something in the catalog, by its keys. */
export interface Address {
  readonly project: string;
  readonly group?: string | undefined;
  readonly entrypoint?: string | undefined;
  /** Indexes into the entrypoint's outline. */
  readonly path?: readonly number[] | undefined;
}

export interface CatalogChange {
  readonly changed: readonly CatalogProject[];
  readonly removed: readonly string[];
  /** Whether the first scan is over, so that no project means none. */
  readonly complete: boolean;
}

export const CatalogChanged = new NotificationType<CatalogChange>("entrypointLens/catalogChanged");
export const Refresh = new NotificationType0("entrypointLens/refresh");
export const Locate = new RequestType<Address, Location | null, void>("entrypointLens/locate");

export const Outline = new RequestType<Address, readonly OutlineItem[], void>("entrypointLens/outline");
/** Sent only for an outline that was asked for. */
export const OutlineChanged = new NotificationType<Address>("entrypointLens/outlineChanged");

export const Structure = new RequestType<Address, JsonObject, void>("entrypointLens/structure");
export const PlanRun = new RequestType<Address, RunPlan & { readonly errors: number }, void>("entrypointLens/planRun");

export const Workflows = new RequestType<Address, readonly WorkflowChoice[], void>("entrypointLens/workflows");

/** Both answer with the reason for a refusal, or null. The first changes nothing. */
export const CheckEdit = new RequestType<CatalogEdit, string | null, void>("entrypointLens/checkEdit");
export const MakeEdit = new RequestType<CatalogEdit, string | null, void>("entrypointLens/makeEdit");

/** A file or folder on disk, or the text of an editor. */
export interface RecordInput {
  readonly uri: string;
  readonly text?: string | undefined;
  readonly selection?: Slice | undefined;
}

export interface RecordRefusal {
  readonly range: Range;
  readonly message: string;
}

export interface AssessedFile {
  readonly uri: string;
  readonly records: readonly ({ readonly line: number } & (
    | { readonly route: ApprovalRoute }
    | { readonly refusal: RecordRefusal }
  ))[];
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
export const RecordSkeleton = new RequestType0<string, void>("entrypointLens/recordSkeleton");
