import type { ExtensionContext } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { AssessmentPanel } from "./assessment/panel";
import { registerCommands } from "./commands/register";
import { createClient } from "./language-client";
import { showServerStatus } from "./server-status";
import { EntrypointsView } from "./tree/view";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = createClient(context);
  const tree = new EntrypointsView(client, context.workspaceState);
  const panel = new AssessmentPanel(client, context.extensionUri);
  context.subscriptions.push(
    tree,
    panel,
    showServerStatus(client),
    ...registerCommands({ context, client, tree, panel }),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.dispose();
}
