import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commands, Uri, ViewColumn, window } from "vscode";
import { realPathOf } from "../real-path";
import type { Services } from "../services";
import { fileOfProject } from "../shared";

/** The last two give the sample its types until SteamHarness is installed. */
const SOURCES = {
  "client/media/sample": "",
  "examples/tsconfig.json": "tsconfig.json",
  "examples/runtime-api.d.ts": "runtime-api.d.ts",
};

/** Opens a new copy of the walkthrough's project, outside the workspace. */
export async function openSample({ context, tree: { catalog } }: Services): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "steamharness-sample-"));
  for (const [from, to] of Object.entries(SOURCES))
    await cp(context.asAbsolutePath(from), join(folder, to), { recursive: true });
  const path = join(folder, "index.ts");
  const file = realPathOf(path);

  // The light bulb runs no command that the walkthrough could see, so its step ticks when an error goes.
  let errorsBefore = 0;
  const listener = catalog.onDidUpdate(() => {
    const errors = catalog.projects.find(({ key }) => fileOfProject(key) === file)?.errors ?? errorsBefore;
    if (errors < errorsBefore) void commands.executeCommand("setContext", "entrypointLens.sampleFixed", true);
    errorsBefore = errors;
  });
  context.subscriptions.push(listener);
  await window.showTextDocument(Uri.file(path), { viewColumn: ViewColumn.Beside, preview: false });
}
