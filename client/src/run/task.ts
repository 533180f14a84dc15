import { type ExtensionContext, ProcessExecution, Task, tasks, TaskScope, Uri, workspace } from "vscode";
import which from "which";
import { withoutMarkup } from "../shared";
import { commandLine } from "./command-line";
import { Handover } from "./handover";
import { wordsToStart } from "./program";

export interface TaskRequest {
  readonly name: string;
  readonly folder: string;
  readonly program: string;
  readonly commandArguments: readonly string[];
  /** What the user entered. It is not shown. */
  readonly paramArguments: readonly string[];
}

/** Starts SteamHarness in a terminal of the editor. */
export class TaskStarter {
  private readonly handover = new Handover();

  constructor(private readonly context: ExtensionContext) {}

  async start({ name, folder, program, commandArguments, paramArguments }: TaskRequest): Promise<void> {
    const node = await which("node");
    const [address, ticket] = await this.handover.offer({
      folder,
      words: [...wordsToStart(program, node), ...commandArguments, "--", ...paramArguments],
      heading: commandLine(["steamharness", ...commandArguments], "posix") + (paramArguments.length > 0 ? " -- …" : ""),
    });
    // With no `cwd`, VS Code asks for the workspace's folder, and a lone file has none.
    const execution = new ProcessExecution(node, [this.context.asAbsolutePath("dist/launch.js"), address, ticket], {
      cwd: this.context.extensionPath,
    });
    const scope = workspace.getWorkspaceFolder(Uri.file(folder)) ?? TaskScope.Workspace;
    const task = new Task(
      { type: "entrypointLens", ticket },
      scope,
      withoutMarkup(name),
      "SteamHarness",
      execution,
      [],
    );
    task.presentationOptions = { echo: false, clear: true };
    await tasks.executeTask(task);
  }

  dispose(): void {
    this.handover.dispose();
  }
}
