import type { VNode } from "preact";
import { l10n } from "vscode";
import { disclaimer } from "../labels";
import { countOf, type PanelState } from "../state";
import { BatchView } from "./batch";
import { Button } from "./button";
import { RecordView } from "./record";

export function PanelView({ state }: { state: PanelState }): VNode {
  const { opened, assessment, nameOf } = state;
  if (state.isOutOfDate) return <h1>{l10n.t("The records changed, and could not be assessed again.")}</h1>;
  const inBatch = countOf(assessment) > 1;
  const line = assessment.files.find(({ uri }) => uri === opened?.uri)?.records[opened?.index ?? 0]?.line;
  return (
    <>
      <nav>
        {opened && inBatch && (
          <Button kind="link" action={{ kind: "back" }}>
            ← {l10n.t("All records")}
          </Button>
        )}
        <span class="quiet">{opened && nameOf(opened.uri) + (inBatch ? `:${line}` : "")}</span>
        <Button kind="secondary" action={{ kind: "copyJson" }}>
          {l10n.t("Copy as JSON")}
        </Button>
        <Button kind="secondary" action={{ kind: "copyMarkdown" }}>
          {l10n.t("Copy as Markdown")}
        </Button>
      </nav>
      <p class="disclaimer">{disclaimer()}</p>
      {opened ? <RecordView record={opened.record} /> : <BatchView state={state} />}
    </>
  );
}
