import { present } from "../base/collections";
import { tally } from "../base/finding";
import { t } from "../base/messages";
import { isUntitled } from "../base/paths";
import { isBlank } from "../base/plain-text";
import { defaultOf, type Entrypoint } from "../model/definitions";
import { sharedGroupOf } from "../model/groups";
import { manifestIn, missingFileFault } from "../model/manifest";
import { projectName } from "../model/program";
import { textOf } from "../syntax/value";
import { firstFilled, titleOf } from "../views/catalog";
import { type FlowFrame, flowOf } from "../views/flow";
import { planRun, type RunPlan } from "../views/run-plan";
import type { CheckedProject } from "../workspace/analysis";
import type { Workspace } from "../workspace/workspace";
import { entrypointAt } from "./catalog";

/** All that the page of an entrypoint, a bot or a conversation shows. */
export interface PageView {
  readonly title: string;
  readonly description: string | undefined;
  /** What it is run by: an entrypoint's id, or the entry's for a bot. */
  readonly id: string | undefined;
  /** An entrypoint's project and group. For a bot or a conversation, which of the two it is. */
  readonly crumbs: readonly string[];
  readonly isDefault: boolean;
  /** How many errors the project has. */
  readonly errors: number;
  /** Undefined for a bot or a conversation, and where `workflow` cannot be found. */
  readonly flow: FlowFrame | undefined;
  readonly plan: RunPlan;
  readonly lacksManifest: boolean;
  /** Where no entry leads here, what may be the cause. */
  readonly brokenEntry: string | undefined;
  /** Why it cannot be run. */
  readonly refusal: string | undefined;
}

/** Null where the project has no such entrypoint. A bot or a conversation is asked for with no key. */
export function pageOf(workspace: Workspace, project: CheckedProject, key: string | undefined): PageView | null {
  const { program, executor } = project;
  const entrypoint = entrypointAt(project, key);
  if (!entrypoint && (key !== undefined || executor.kind === "workflow")) return null;
  const plan = planRun(project, entrypoint);
  const lacksManifest = !project.entry && !plan.unlisted && !isUntitled(program.file.id);
  const manifest = plan.unlisted ? manifestIn(program.files, program.root) : undefined;
  return {
    title: entrypoint ? titleOf(entrypoint) : firstFilled(projectName(project)),
    description: textOf(entrypoint?.object, "description"),
    id: entrypoint ? entrypoint.id?.text : project.entry?.id,
    crumbs: entrypoint
      ? present([projectName(project), sharedGroupOf(executor, entrypoint)?.title])
      : [executor.kind === "bot" ? t("bot") : t("conversation")],
    isDefault: entrypoint !== undefined && entrypoint === defaultOf(executor),
    errors: tally(workspace.obstaclesTo(project)).errors,
    flow: entrypoint && flowOf(program, entrypoint)?.root,
    plan,
    lacksManifest,
    brokenEntry: manifest && missingFileFault(program.files, manifest, executor.kind),
    refusal: refusalOf(project, entrypoint) ?? (lacksManifest ? ambiguityOf(workspace, project) : undefined),
  };
}

function refusalOf({ program, executor }: CheckedProject, entrypoint: Entrypoint | undefined): string | undefined {
  if (isUntitled(program.file.id)) return t("Save this file in a project before you run it.");
  if (!entrypoint) return undefined;
  const id = entrypoint.id?.text ?? "";
  // A blank id would select the default, and a repeated one the first: neither is what was asked for.
  if (isBlank(id)) return t("This entrypoint has no id to run it by.");
  const first = executor.entrypoints.find((other) => other.id?.text === id);
  return first === entrypoint ? undefined : t("An earlier entrypoint has the same id, so this one cannot be run.");
}

function ambiguityOf(workspace: Workspace, { program, executor }: CheckedProject): string | undefined {
  return workspace.projects().some((other) => other.program.root === program.root && other.executor !== executor)
    ? t("This folder has several executors and no manifest, so SteamHarness cannot be told which one to run.")
    : undefined;
}
