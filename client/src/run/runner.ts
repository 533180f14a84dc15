import { commands, env, type ExtensionContext, l10n, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { realPathOf } from "../real-path";
import { type Address, type PageView, type RunPlan, ViewPage, withoutMarkup } from "../shared";
import { commandArguments, paramArguments } from "./arguments";
import { commandLine } from "./command-line";
import { explainMissingCli, findCli } from "./find-cli";
import { type Form, problemsIn } from "./form";
import { TaskStarter } from "./task";

/** Turns a filled-in form into a run of SteamHarness, or into the command for one. */
export class Runner {
  private readonly tasks: TaskStarter;

  constructor(
    private readonly client: LanguageClient,
    context: ExtensionContext,
  ) {
    this.tasks = new TaskStarter(context);
  }

  async view(address: Address): Promise<PageView> {
    const view = await this.client.sendRequest(ViewPage, address);
    if (!view) throw new Error(l10n.t("This entrypoint is no longer in the source."));
    return view;
  }

  async run(address: Address, form: Form): Promise<void> {
    if (!workspace.isTrusted) return void explainTrust();
    // Saving may format or fix the code, so the plan that counts is made afterwards.
    await saveEditsUnder((await this.view(address)).plan.folder);
    const view = await this.view(address);
    const { plan } = view;
    if (!isRunnable(address, view, form)) return;
    const program = await findCli(plan.folder);
    if (!program) return void explainMissingCli();
    const entry = (await confirm(view)) && (await pickEntry(plan));
    if (!entry) return;
    await this.tasks.start({
      name: plan.entrypointId ?? view.title,
      folder: plan.folder,
      program,
      commandArguments: commandArguments(plan, entry.id, form),
      paramArguments: paramArguments(plan, form),
    });
  }

  async copyCommand(address: Address, form: Form): Promise<void> {
    const view = await this.view(address);
    const { plan } = view;
    const entry = isRunnable(address, view, form) && (await pickEntry(plan));
    if (!entry) return;
    const program = (await findCli(plan.folder)) ?? "steamharness";
    const words = [program, ...commandArguments(plan, entry.id, form), "--", ...paramArguments(plan, form)];
    const shell = /(pwsh|powershell|cmd)(\.exe)?$/i.test(env.shell) ? "powershell" : "posix";
    await env.clipboard.writeText(commandLine(words, shell));
    window.setStatusBarMessage(shell === "posix" ? l10n.t("Copied.") : l10n.t("Copied, for PowerShell."), 3000);
  }

  dispose(): void {
    this.tasks.dispose();
  }
}

export async function explainTrust(): Promise<void> {
  const message = l10n.t("Running an entrypoint runs the project's code, so it needs a trusted workspace.");
  if (await window.showWarningMessage(message, l10n.t("Manage Workspace Trust")))
    await commands.executeCommand("workbench.trust.manage");
}

/** Says why, if it is not. */
function isRunnable(address: Address, { plan, refusal, lacksManifest }: PageView, form: Form): boolean {
  const [reason] = refusal === undefined ? problemsIn(plan, form).values() : [refusal];
  if (reason === undefined) return true;
  const offers = refusal !== undefined && lacksManifest ? [l10n.t("Create Manifest")] : [];
  void window
    .showErrorMessage(withoutMarkup(reason), ...offers)
    .then((choice) => choice && commands.executeCommand("entrypointLens.createManifest", address));
  return false;
}

async function saveEditsUnder(folder: string): Promise<void> {
  const edited = workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.scheme === "file" && realPathOf(uri.fsPath).startsWith(`${folder}/`),
  );
  const saved = await Promise.all(edited.map(async (document) => document.save()));
  if (saved.includes(false)) throw new Error(l10n.t("A file could not be saved, so nothing was run."));
}

async function confirm({ errors, plan: { unreadable, unlisted } }: PageView): Promise<boolean> {
  const doubts = [
    ...(errors > 0 ? [l10n.t("This project has errors ({0}), so SteamHarness will probably refuse it.", errors)] : []),
    ...(unlisted ? [l10n.t("No entry of the manifest leads to this file, so other code may run.")] : []),
    ...(unreadable.length > 0
      ? [l10n.t("These parameters have no literal flag, and cannot be passed: {0}.", unreadable.join(", "))]
      : []),
  ];
  if (doubts.length === 0) return true;
  const [run, show] = [l10n.t("Run Anyway"), l10n.t("Show Problems")];
  const offers = errors > 0 ? [run, show] : [run];
  const choice = await window.showWarningMessage(withoutMarkup(doubts.join(" ")), { modal: true }, ...offers);
  if (choice === show) await commands.executeCommand("workbench.actions.view.problems");
  return choice === run;
}

/** Undefined if the user backs out. With no manifest, there is no id. */
async function pickEntry({ entries }: RunPlan): Promise<{ id?: string } | undefined> {
  if (entries.length <= 1) return entries[0] ?? {};
  const items = entries.map(({ id, name }) => ({
    id,
    label: withoutMarkup(name ?? id),
    description: withoutMarkup(id),
  }));
  return window.showQuickPick(items, {
    title: l10n.t("Run Entrypoint"),
    placeHolder: l10n.t("Choose the manifest entry"),
  });
}
