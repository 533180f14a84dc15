import { l10n, type TaskExecution, Uri, window, workspace } from "vscode";
import { pickEntrypoint, type Subject } from "../pickers";
import { type Answers, runArguments } from "../run/arguments";
import { findCli } from "../run/find-cli";
import { askParams } from "../run/prompts";
import { startTask } from "../run/task";
import type { Services } from "../services";
import { withoutMarkup, PlanRun, type RunPlan } from "../shared";

const LAST_ANSWERS = "lastAnswers.v1";

export async function runEntrypoint(services: Services, subject: Subject): Promise<TaskExecution | undefined> {
  const { client, context } = services;
  if (!workspace.isTrusted)
    throw new Error(l10n.t("Running an entrypoint runs the project's code, so it needs a trusted workspace."));
  const address = (await pickEntrypoint(services, subject, l10n.t("Run Entrypoint")))?.address;
  if (!address) return undefined;

  // Saving may format or fix the code, so the plan that counts is made afterwards.
  await saveEditsUnder((await client.sendRequest(PlanRun, address)).folder);
  const plan = await client.sendRequest(PlanRun, address);
  const cli = await findCli(plan.folder);
  if (!cli || !(await confirm(plan))) return undefined;
  const entry = plan.entries.length > 1 ? await pickEntry(plan) : plan.entries[0];
  if (!entry && plan.entries.length > 0) return undefined;

  const key = `${LAST_ANSWERS} ${JSON.stringify([address.project, entry?.id, plan.entrypointId])}`;
  const answers = await askParams(plan, context.workspaceState.get<Answers>(key) ?? []);
  if (!answers) return undefined;
  await context.workspaceState.update(key, answers);
  await saveEditsUnder(plan.folder);
  return startTask(context, plan, cli, runArguments(plan, entry?.id, answers));
}

async function saveEditsUnder(folder: string): Promise<void> {
  const prefix = `${Uri.file(folder).toString()}/`;
  const edited = workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.toString().startsWith(prefix));
  const saved = await Promise.all(edited.map(async (document) => document.save()));
  if (saved.includes(false)) throw new Error(l10n.t("A file could not be saved, so nothing was run."));
}

async function confirm({ errors, unreadable, unlisted }: RunPlan & { errors: number }): Promise<boolean> {
  const doubts = [
    ...(errors > 0 ? [l10n.t("This project has errors ({0}), so SteamHarness will probably refuse it.", errors)] : []),
    ...(unlisted ? [l10n.t("No entry of the manifest leads to this file, so other code may run.")] : []),
    ...(unreadable.length > 0
      ? [l10n.t("These parameters have no literal flag, and cannot be passed: {0}.", unreadable.join(", "))]
      : []),
  ];
  if (doubts.length === 0) return true;
  return (
    (await window.showWarningMessage(withoutMarkup(doubts.join(" ")), { modal: true }, l10n.t("Run Anyway"))) !==
    undefined
  );
}

async function pickEntry({ entries }: RunPlan): Promise<{ id: string } | undefined> {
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
