// Preact escapes every text and attribute, which is what keeps a user's text from becoming markup.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { type Disposable, env, Uri, ViewColumn, type Webview, type WebviewPanel, window } from "vscode";
import type { Drawing, PageMessage } from "./messages";

export interface PageOptions<Action> {
  readonly viewType: string;
  readonly title: string;
  readonly extensionUri: Uri;
  /** The name of the page's script and style sheet in `dist/webview`, without the extension. */
  readonly bundle: string;
  readonly onAction: (action: Action) => unknown;
  readonly onClose: () => void;
}

export interface PageContent extends Omit<Drawing, "html"> {
  readonly body: VNode;
}

/** A webview beside the editor. The extension draws it, and it answers with actions. */
export class Page<Action> implements Disposable {
  readonly panel: WebviewPanel;
  private drawing: Drawing | undefined;

  constructor({ viewType, title, extensionUri, bundle, onAction, onClose }: PageOptions<Action>) {
    const assets = Uri.joinPath(extensionUri, "dist", "webview");
    this.panel = window.createWebviewPanel(
      viewType,
      title,
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [assets] },
    );
    this.panel.webview.onDidReceiveMessage((message: PageMessage<Action>) =>
      message.kind === "ready" ? this.send() : onAction(message.action),
    );
    this.panel.onDidDispose(onClose);
    this.panel.webview.html = renderFrame(this.panel.webview, assets, bundle);
  }

  /** The column in which a source file can open without covering the page. */
  get otherColumn(): ViewColumn {
    return this.panel.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
  }

  draw({ body, ...place }: PageContent): void {
    this.drawing = { html: render(body), ...place };
    this.send();
  }

  reveal(): void {
    this.panel.reveal(undefined, true);
  }

  dispose(): void {
    this.panel.dispose();
  }

  private send(): void {
    if (this.drawing) void this.panel.webview.postMessage(this.drawing);
  }
}

function renderFrame(webview: Webview, assets: Uri, bundle: string): string {
  const source = (name: string): string => webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  const frame = (
    <html lang={env.language}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <link rel="stylesheet" href={source(`${bundle}.css`)} />
      </head>
      <body>
        <main tabIndex={-1} />
        <p id="announcement" role="status" />
        <script src={source(`${bundle}.js`)} />
      </body>
    </html>
  );
  return `<!DOCTYPE html>${render(frame)}`;
}
