import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { SnippetString, Uri, window, workspace } from "vscode";
import type { Services } from "../services";
import { ProjectSkeleton, RecordSkeleton } from "../shared";

export async function newApprovalRecord({ client }: Services): Promise<void> {
  await openNew((count) => `record-${count}.approval.json`, await client.sendRequest(RecordSkeleton));
}

export async function newProject({ client }: Services): Promise<void> {
  await openNew(
    (count) => (count === 1 ? "index.ts" : `project-${count}.ts`),
    await client.sendRequest(ProjectSkeleton),
  );
}

async function openNew(nameFor: (count: number) => string, snippet: string): Promise<void> {
  const editor = await window.showTextDocument(unusedName(nameFor));
  await editor.insertSnippet(new SnippetString(snippet));
}

/** Unsaved, but named already, since it is the name that brings completion and diagnostics. */
function unusedName(nameFor: (count: number) => string): Uri {
  const folder = workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir());
  for (let count = 1; ; count++) {
    const file = Uri.joinPath(folder, nameFor(count));
    const isOpen = workspace.textDocuments.some(({ uri }) => uri.path === file.path);
    if (!isOpen && !existsSync(file.fsPath)) return file.with({ scheme: "untitled" });
  }
}
