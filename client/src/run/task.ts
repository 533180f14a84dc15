import {
  type ExtensionContext,
  ProcessExecution,
  Task,
  type TaskExecution,
  tasks,
  TaskScope,
  Uri,
  workspace,
} from "vscode";
import which from "which";
import { withoutMarkup, type RunPlan } from "../shared";
import type { Launch } from "./launch";

/** VS Code expands `${…}` in a task's arguments, and nothing escapes it. So they travel encoded, to a launcher. */
export async function startTask(
  context: ExtensionContext,
  plan: RunPlan,
  program: string,
  args: readonly string[],
): Promise<TaskExecution> {
  const launch: Launch = [plan.folder, program, ...args];
  const encoded = Buffer.from(JSON.stringify(launch)).toString("base64url");
  const node = await which("node");
  const execution = new ProcessExecution(node, [context.asAbsolutePath("dist/launch.js"), encoded]);
  const scope = workspace.getWorkspaceFolder(Uri.file(plan.folder)) ?? TaskScope.Workspace;
  const name = withoutMarkup(plan.entrypointId ?? plan.title);
  const task = new Task({ type: "entrypointLens", launch: encoded }, scope, name, "SteamHarness", execution, []);
  task.presentationOptions = { echo: false, clear: true };
  return tasks.executeTask(task);
}
