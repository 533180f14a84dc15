import { commands, type Disposable, window } from "vscode";
import type { Services } from "../services";
import { withoutMarkup, Refresh } from "../shared";
import { addEntrypoint } from "./add-entrypoint";
import { assessApprovalRecord, explainRecord } from "./assess-approval-record";
import { copyId } from "./copy-id";
import { goToEntrypoint, goToSource, revealInTree } from "./go-to";
import { moveToGroup } from "./move-to-group";
import { newApprovalRecord } from "./new-approval-record";
import { openSample } from "./open-sample";
import { rename } from "./rename";
import { runEntrypoint } from "./run-entrypoint";
import { setDefault } from "./set-default";
import { showStructure, structureDocuments } from "./show-structure";

export function registerCommands(services: Services): Disposable[] {
  const register = (name: string, run: (services: Services, ...args: never[]) => unknown): Disposable =>
    commands.registerCommand(`entrypointLens.${name}`, async (...args: never[]) => {
      try {
        return await run(services, ...args);
      } catch (error) {
        // VS Code's own error message would turn a link in the user's text into a live one.
        return void window.showErrorMessage(withoutMarkup(error instanceof Error ? error.message : String(error)));
      }
    });

  return [
    structureDocuments(services),
    register("addEntrypoint", addEntrypoint),
    register("assessApprovalRecord", assessApprovalRecord),
    register("copyId", copyId),
    register("explainRecord", explainRecord),
    register("goToEntrypoint", goToEntrypoint),
    register("goToSource", goToSource),
    register("moveToGroup", moveToGroup),
    register("newApprovalRecord", newApprovalRecord),
    register("openSample", openSample),
    register("refresh", ({ client }) => client.sendNotification(Refresh)),
    register("rename", rename),
    register("restartServer", ({ client }) => (client.isRunning() ? client.restart() : client.start())),
    register("revealInTree", revealInTree),
    register("runEntrypoint", runEntrypoint),
    register("setDefault", setDefault),
    register("showLog", ({ client }) => client.outputChannel.show()),
    register("showStructure", showStructure),
  ];
}
