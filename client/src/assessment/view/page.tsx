// Preact escapes every text and attribute, which is what keeps a record's text from becoming markup.

import { render } from "preact-render-to-string";
import { env, l10n, Uri, type Webview } from "vscode";
import { disclaimer } from "../labels";
import { countOf, type PanelState } from "../state";
import { BatchView } from "./batch";
import { Button } from "./button";
import { RecordView } from "./record";

export function renderShell(webview: Webview, assets: Uri): string {
  const source = (name: string): string => webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  const page = (
    <html lang={env.language}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <link rel="stylesheet" href={source("panel.css")} />
      </head>
      <body>
        <main tabIndex={-1} />
        <p id="announcement" role="status" />
        <script src={source("panel.js")} />
      </body>
    </html>
  );
  return `<!DOCTYPE html>${render(page)}`;
}

export function renderContent(state: PanelState): string {
  const { opened, assessment, nameOf } = state;
  if (state.isOutOfDate) return render(<h1>{l10n.t("The records changed, and could not be assessed again.")}</h1>);
  const inBatch = countOf(assessment) > 1;
  const line = assessment.files.find(({ uri }) => uri === opened?.uri)?.records[opened?.index ?? 0]?.line;
  return render(
    <>
      <nav data-view={opened ? `${opened.index} ${opened.uri}` : "table"}>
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
    </>,
  );
}
