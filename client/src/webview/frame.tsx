import { render } from "preact-render-to-string";
import { type Disposable, env, Uri, ViewColumn, type Webview, type WebviewPanel, window } from "vscode";
import type { PageMessage } from "./messages";

export interface FrameOptions<Action> {
  readonly viewType: string;
  readonly title: string;
  readonly extensionUri: Uri;
  /** The name of the page's script and style sheet in `dist/webview`, without the extension. */
  readonly bundle: string;
  readonly onAction: (action: Action) => unknown;
  readonly onClose: () => void;
  /** A panel that VS Code brought back after a reload, to use in place of a new one. */
  readonly restored?: WebviewPanel | undefined;
}

/** A webview beside the editor, which may load nothing but its own bundle. It is sent states, and answers with actions. */
export class Frame<State, Action> implements Disposable {
  readonly panel: WebviewPanel;
  private state: State | undefined;

  constructor({ viewType, title, extensionUri, bundle, onAction, onClose, restored }: FrameOptions<Action>) {
    const assets = Uri.joinPath(extensionUri, "dist", "webview");
    this.panel =
      restored ?? window.createWebviewPanel(viewType, title, { viewColumn: besideCode(), preserveFocus: true });
    const { webview } = this.panel;
    webview.options = { enableScripts: true, localResourceRoots: [assets] };
    webview.onDidReceiveMessage((message: PageMessage<Action>) =>
      message.kind === "ready" ? this.state && this.send(this.state) : onAction(message.action),
    );
    this.panel.onDidDispose(onClose);
    webview.html = renderFrame(webview, assets, bundle);
  }

  /** The column in which a source file can open without covering the page. */
  get otherColumn(): ViewColumn {
    return this.panel.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
  }

  /** The last state is sent again whenever the webview loads. */
  send(state: State): void {
    this.state = state;
    void this.panel.webview.postMessage(state);
  }

  reveal({ focus = false } = {}): void {
    this.panel.reveal(undefined, !focus);
  }

  dispose(): void {
    this.panel.dispose();
  }
}

/** Where the active tab holds no code, as the walkthrough's, the column beside it may be the one that does. */
function besideCode(): ViewColumn {
  const code = window.activeTextEditor ?? window.visibleTextEditors[0];
  return code?.viewColumn === ViewColumn.Two ? ViewColumn.Three : ViewColumn.Beside;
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
