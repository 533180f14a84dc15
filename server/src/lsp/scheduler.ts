import type { Queue } from "../ide/language-service";

/** The longest that an edit should wait for other work. */
const SLICE_MILLISECONDS = 1;

export interface SchedulerHooks {
  /** Settles once the messages that have arrived are handled. Work on an edit that is already outdated is wasted. */
  readonly beforeSlice: () => Promise<void>;
  readonly afterSlice: () => Promise<void>;
  readonly onError: (error: unknown) => void;
}

/** Does the queued work in slices, between which the connection is served. */
export class Scheduler {
  private running: Promise<void> | undefined;

  constructor(
    private readonly queue: Queue,
    private readonly hooks: SchedulerHooks,
  ) {}

  /** Call after each change. */
  wake(): void {
    this.running ??= this.run();
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    const { queue, hooks } = this;
    do {
      await hooks.beforeSlice();
      try {
        if (!(await queue.catchUp())) {
          const deadline = performance.now() + SLICE_MILLISECONDS;
          await queue.work(() => performance.now() < deadline);
        }
        await hooks.afterSlice();
      } catch (error) {
        hooks.onError(error);
      }
    } while (queue.busy);
    this.running = undefined;
  }
}
