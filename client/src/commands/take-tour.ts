import { setTimeout as delay } from "node:timers/promises";
import { commands } from "vscode";
import type { Services } from "../services";

/** VS Code reads the extensions' walkthroughs only once one is asked for, and until it has, shows its own. So this asks twice. */
export async function takeTour({ context }: Services): Promise<void> {
  for (const pause of [0, 500]) {
    await delay(pause);
    await commands.executeCommand("workbench.action.openWalkthrough", `${context.extension.id}#start`);
  }
}
