import type { ExtensionContext } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { AssessmentPanel } from "./assessment/panel";
import { registerCommands } from "./commands/register";
import { createClient } from "./language-client";
import { ServerStarter } from "./server-starter";
import { showServerStatus } from "./server-status";
import { EntrypointsView } from "./tree/view";

let client: LanguageClient | undefined;

export function activate(context: ExtensionContext): void {
  client = createClient(context);
  const tree = new EntrypointsView(client, context.workspaceState);
  const panel = new AssessmentPanel(client, context.extensionUri);
  context.subscriptions.push(
    tree,
    panel,
    showServerStatus(client),
    ...registerCommands({ context, client, tree, panel }),
    new ServerStarter(client, context.asAbsolutePath("dist/search.js"), () => tree.showNoProjects()),
  );
}

export async function deactivate(): Promise<void> {
  await client?.dispose();
}
