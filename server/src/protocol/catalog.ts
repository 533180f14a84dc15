// The messages behind the tree and its commands.

import { type Location, NotificationType, RequestType } from "vscode-languageserver-protocol";
import type { JsonObject } from "../base/json";
import type { CatalogEdit, WorkflowChoice } from "../ide/catalog-edits";
import type { CatalogProject } from "../views/catalog";
import type { OutlineItem } from "../views/outline";
import type { RunPlan } from "../views/run-plan";

export type { CatalogEntrypoint, CatalogGroup, CatalogProject, Marked } from "../views/catalog";
export type { CatalogEdit, GroupChoice, WorkflowChoice } from "../ide/catalog-edits";
export type { OutlineItem, OutlineKind } from "../views/outline";
export type { RunParam, RunPlan } from "../views/run-plan";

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
