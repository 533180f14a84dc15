import type { VNode } from "preact";
import { l10n } from "vscode";
import { disclaimer, placeLabel, selectionLabel } from "../labels";
import { countOf, type PanelState } from "../state";
import { BatchView } from "./batch";
import { Button } from "./button";
import { RecordView } from "./record";

export function PanelView({ state }: { state: PanelState }): VNode {
  const { opened, assessment, obstacle } = state;
  if (obstacle === "failed") return <h1>{l10n.t("The records changed, and could not be assessed again.")}</h1>;
  if (obstacle === "discarded") return <h1>{l10n.t("The record was closed without being saved.")}</h1>;
  return (
    <>
      <nav>
        {opened && countOf(assessment) > 1 && (
          <Button kind="link" action={{ kind: "back" }}>
            ← {l10n.t("All records")}
          </Button>
        )}
        <span class="quiet">{placeLabel(state)}</span>
        <Button kind="secondary" action={{ kind: "copyJson" }}>
          {l10n.t("Copy as JSON")}
        </Button>
        <Button kind="secondary" action={{ kind: "copyMarkdown" }}>
          {l10n.t("Copy as Markdown")}
        </Button>
      </nav>
      <p class="disclaimer">{disclaimer()}</p>
      {state.isSelection && (
        <p class="notice">
          {selectionLabel()}{" "}
          <Button kind="link" action={{ kind: "wholeFile" }}>
            {l10n.t("Assess the whole file")}
          </Button>
        </p>
      )}
      {!opened && state.isRecordMissing && (
        <p class="notice">{l10n.t("The record that was open is no longer here.")}</p>
      )}
      {opened ? <RecordView record={opened.record} /> : <BatchView state={state} />}
    </>
  );
}
