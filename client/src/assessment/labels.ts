import { l10n } from "vscode";
import { type ExplainedGate, type GateState, printable } from "../shared";
import { countOf, lineOf, type PanelState } from "./state";

export function stateLabel(state: GateState): string {
  return { passed: l10n.t("passed"), failed: l10n.t("failed"), not_applicable: l10n.t("not applicable") }[state];
}

export function gateLabel(gate: ExplainedGate, all: readonly ExplainedGate[]): string {
  return stateLabel(gate.state) + (decides(gate, all) ? ` · ${l10n.t("decides the route")}` : "");
}

export function decides(gate: ExplainedGate, all: readonly ExplainedGate[]): boolean {
  return gate === all.find(({ state }) => state === "failed");
}

/** The open record's file, and its line where the file holds more. */
export function placeLabel({ opened, assessment, isSelection, nameOf }: PanelState): string {
  if (!opened) return "";
  return nameOf(opened.uri) + (isSelection || countOf(assessment) > 1 ? `:${lineOf(assessment, opened)}` : "");
}

export function selectionLabel(): string {
  return l10n.t("Only the selected text was assessed.");
}

export function unreadLabel(keys: readonly string[]): string {
  return l10n.t("Not read: {0}", printable(keys.join(", ")));
}

export function disclaimer(): string {
  return l10n.t("This is a route only. Nothing was approved, sent or executed.");
}

export function refusedHeadline(): string {
  return l10n.t("No route: the record is refused");
}

export function positionLabel({ line, character }: { readonly line: number; readonly character: number }): string {
  return l10n.t("Line {0}, column {1}", line + 1, character + 1);
}
