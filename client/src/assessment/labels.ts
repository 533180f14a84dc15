import { l10n } from "vscode";
import type { GateState } from "../shared";

export function stateLabel(state: GateState): string {
  return { passed: l10n.t("passed"), failed: l10n.t("failed"), not_applicable: l10n.t("not applicable") }[state];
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
