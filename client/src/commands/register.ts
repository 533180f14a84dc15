import { commands, type Disposable, env, l10n } from "vscode";
import { EntrypointPage } from "../entrypoint/page";
import { showingErrors } from "../errors";
import { pickEntrypoint, pickProject, type Subject } from "../pickers";
import type { Services } from "../services";
import { Refresh, useLocale } from "../shared";
import { StructureReport } from "../structure-report";
import { addEntrypoint } from "./add-entrypoint";
import { assessApprovalRecord, explainRecord } from "./assess-approval-record";
import { copyId } from "./copy-id";
import { createManifest } from "./create-manifest";
import { goToEntrypoint, goToSource, revealInTree } from "./go-to";
import { moveToGroup } from "./move-to-group";
import { newApprovalRecord, newProject } from "./new-file";
import { openSample } from "./open-sample";
import { rename } from "./rename";
import { setDefault } from "./set-default";
import { takeTour } from "./take-tour";
import { upgradeApi } from "./upgrade-api";

export function registerCommands(services: Services): Disposable[] {
  // Code that the page shares with the extension translates through `t`.
  useLocale(env.language);
  const page = new EntrypointPage(services);
  const report = new StructureReport(services.client, services.tree.catalog);
  const register = (name: string, run: (services: Services, ...args: never[]) => unknown): Disposable =>
    commands.registerCommand(`entrypointLens.${name}`, (...args: never[]) => {
      // The walkthrough's `onCommand` misses a click on a lens or in the tree, and its `onContext` a key that stays true.
      for (const isUsed of [true, false])
        void commands.executeCommand("setContext", `entrypointLens.used.${name}`, isUsed);
      return showingErrors(() => run(services, ...args));
    });

  return [
    page,
    report,
    register("addEntrypoint", addEntrypoint),
    register("assessApprovalRecord", assessApprovalRecord),
    register("copyId", copyId),
    register("createManifest", createManifest),
    register("explainRecord", explainRecord),
    register("goToEntrypoint", goToEntrypoint),
    register("goToSource", goToSource),
    register("moveToGroup", moveToGroup),
    register("newApprovalRecord", newApprovalRecord),
    register("newProject", newProject),
    register("openEntrypoint", async (_, subject: Subject) => {
      const node = await pickEntrypoint(services, subject, l10n.t("Open Entrypoint"), { orChats: true });
      if (node) await page.open(node.address);
    }),
    register("openSample", openSample),
    register("refresh", ({ client }) => client.sendNotification(Refresh)),
    register("rename", rename),
    register("restartServer", ({ client }) => (client.isRunning() ? client.restart() : client.start())),
    register("revealInTree", revealInTree),
    register("runEntrypoint", async (_, subject: Subject) => {
      const node = await pickEntrypoint(services, subject, l10n.t("Run Entrypoint"), { orChats: true });
      if (node) await page.run(node.address);
    }),
    register("setDefault", setDefault),
    register("showLog", ({ client }) => client.outputChannel.show()),
    register("showStructure", async (_, subject: Subject) => {
      const project = await pickProject(services, subject, l10n.t("Show Structure Report"));
      if (project) await report.show(project);
    }),
    register("takeTour", takeTour),
    register("upgradeApi", upgradeApi),
  ];
}
