import { setImmediate as nextTurn } from "node:timers/promises";
import type { Workspace } from "../workspace/workspace";

const SLICE_MILLISECONDS = 4;

/** Does the workspace's queued work in slices, between which the connection is served. */
export class Scheduler {
  private running: Promise<void> | undefined;
  private wakes = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly afterSlice: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Call after each change. */
  wake(): void {
    this.wakes++;
    this.ensureRunning();
  }

  ensureRunning(): void {
    this.running ??= this.run();
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    do {
      await this.pastQueuedChanges();
      try {
        if (!(await this.workspace.catchUp())) {
          const deadline = performance.now() + SLICE_MILLISECONDS;
          await this.workspace.work(() => performance.now() < deadline);
        }
        await this.afterSlice();
      } catch (error) {
        this.onError(error);
      }
    } while (this.workspace.busy);
    this.running = undefined;
  }

  /** The connection hands over a message every turn or two. While edits keep coming, work on one would be stale. */
  private async pastQueuedChanges(): Promise<void> {
    for (let seen = -1; seen !== this.wakes;) {
      seen = this.wakes;
      await nextTurn();
      await nextTurn();
    }
  }
}
