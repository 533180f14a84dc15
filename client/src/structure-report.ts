import { Disposable, EventEmitter, type Tab, TabInputText, Uri, ViewColumn, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type CatalogProject, Structure } from "./shared";
import type { Catalog } from "./tree/catalog";

const SCHEME = "entrypoint-lens";

/** The one tab with a project's report. It is a read-only document, with the project's key as its URI's query. */
export class StructureReport implements Disposable {
  private readonly changes = new EventEmitter<Uri>();
  private readonly subscriptions: Disposable;

  constructor(client: LanguageClient, catalog: Catalog) {
    this.subscriptions = Disposable.from(
      this.changes,
      workspace.registerTextDocumentContentProvider(SCHEME, {
        onDidChange: this.changes.event,
        async provideTextDocumentContent({ query }) {
          await catalog.scanned;
          const report = await client
            .sendRequest(Structure, { project: query })
            .catch(({ message }: Error) => ({ error: { message } }));
          return `${JSON.stringify(report, null, 2)}\n`;
        },
      }),
      catalog.onDidRecheck((key) => {
        for (const { uri } of workspace.textDocuments)
          if (uri.scheme === SCHEME && uri.query === key) this.changes.fire(uri);
      }),
    );
  }

  async show({ name, key }: CatalogProject): Promise<void> {
    const path = `/${name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}.structure.json`;
    const uri = Uri.from({ scheme: SCHEME, path, query: key });
    const viewColumn = reportTabs()[0]?.tab.group.viewColumn ?? ViewColumn.Beside;
    await window.showTextDocument(uri, { viewColumn, preview: false });
    const others = reportTabs().filter(({ shown }) => shown.query !== key || shown.path !== path);
    await window.tabGroups.close(others.map(({ tab }) => tab));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

function reportTabs(): { tab: Tab; shown: Uri }[] {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap((tab) => (tab.input instanceof TabInputText ? { tab, shown: tab.input.uri } : []))
    .filter(({ shown }) => shown.scheme === SCHEME);
}
