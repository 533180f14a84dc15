// The messages behind the tree, its commands and the entrypoint's page.

import { type Location, NotificationType, RequestType } from "vscode-languageserver-protocol";
import type { JsonObject } from "../base/json";
import type { Address } from "../ide/catalog";
import type { CatalogEdit, WorkflowChoice } from "../ide/catalog-edits";
import type { PageView } from "../ide/entrypoint-page";
import type { CatalogProject } from "../views/catalog";
import type { OutlineItem } from "../views/outline";

export type { CatalogEntrypoint, CatalogGroup, CatalogProject, Marked } from "../views/catalog";
export type { CatalogEdit, GroupChoice, WorkflowChoice } from "../ide/catalog-edits";
export type { OutlineItem, OutlineKind } from "../views/outline";
export type { Control, RunParam } from "../views/run-params";
export type { RunPlan, RunSection } from "../views/run-plan";
export type { FlowFork, FlowFrame, FlowNode, FlowPart, FlowPath, FlowStep } from "../views/flow";
export type { Address, PageView };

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
export const ViewPage = new RequestType<Address, PageView | null, void>("entrypointLens/page");
/** Sent once after a project's structure or page was asked for, when the answer may no longer hold. */
export const ProjectChanged = new NotificationType<Address>("entrypointLens/projectChanged");

export const Workflows = new RequestType<Address, readonly WorkflowChoice[], void>("entrypointLens/workflows");

/** Both answer with the reason for a refusal, or null. The first changes nothing. */
export const CheckEdit = new RequestType<CatalogEdit, string | null, void>("entrypointLens/checkEdit");
export const MakeEdit = new RequestType<CatalogEdit, string | null, void>("entrypointLens/makeEdit");
