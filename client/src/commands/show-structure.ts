import { type Disposable, EventEmitter, l10n, Uri, ViewColumn, window, workspace } from "vscode";
import { pickProject, type Subject } from "../pickers";
import type { Services } from "../services";
import { Structure } from "../shared";

const SCHEME = "entrypoint-lens";
const changes = new EventEmitter<Uri>();

/** The report is a read-only document, so closing it asks nothing. Its project is in the URI's query. */
export function structureDocuments({ client }: Services): Disposable {
  return workspace.registerTextDocumentContentProvider(SCHEME, {
    onDidChange: changes.event,
    provideTextDocumentContent: async ({ query }) =>
      `${JSON.stringify(await client.sendRequest(Structure, { project: query }), null, 2)}\n`,
  });
}

export async function showStructure(services: Services, subject: Subject): Promise<void> {
  const project = await pickProject(services, subject, l10n.t("Show Structure Report"), () => true);
  if (!project) return;
  const uri = Uri.from({
    scheme: SCHEME,
    path: `/${project.name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}.structure.json`,
    query: project.key,
  });
  changes.fire(uri);
  await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside });
}
