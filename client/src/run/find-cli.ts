import { delimiter, dirname, join } from "node:path";
import { commands, l10n, window, workspace } from "vscode";
import which from "which";
import { SECTION } from "../language-client";
import { withoutMarkup } from "../shared";

const SETTING = "steamharnessPath";

/** The setting's program, else the project's own SteamHarness, else the one on PATH. */
export async function findCli(folder: string): Promise<string | undefined> {
  const path = [...binFolders(folder), process.env.PATH].join(delimiter);
  return (await which(configuredPath() || "steamharness", { path, nothrow: true })) ?? undefined;
}

function configuredPath(): string {
  return workspace.getConfiguration(SECTION).get<string>(SETTING)?.trim() ?? "";
}

function binFolders(folder: string): string[] {
  const parent = dirname(folder);
  return [join(folder, "node_modules", ".bin"), ...(parent === folder ? [] : binFolders(parent))];
}

export async function explainMissingCli(): Promise<void> {
  const configured = configuredPath();
  const message = configured
    ? l10n.t("The setting {0} names {1}, which is no program that can be run.", `${SECTION}.${SETTING}`, configured)
    : l10n.t(
        "The SteamHarness CLI was not found. Install the package @steamharness/cli in the project or on PATH, or set its path.",
      );
  const choice = await window.showErrorMessage(withoutMarkup(message), l10n.t("Open Setting"));
  if (choice !== undefined) await commands.executeCommand("workbench.action.openSettings", `${SECTION}.${SETTING}`);
}
