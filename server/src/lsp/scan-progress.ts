import { setTimeout as delay } from "node:timers/promises";
import { t } from "../base/messages";
import type { Session } from "./session";

const LONG_MILLISECONDS = 500;

/** Shows work in progress once it has gone on long enough to be noticed. */
export function showScanProgress(session: Session): void {
  const { connection, service, scheduler } = session;
  let following = false;

  async function follow(): Promise<void> {
    const done = scheduler.idle().then(() => true);
    if (await Promise.race([done, delay(LONG_MILLISECONDS, false, { ref: false })])) return;
    const progress = await connection.window.createWorkDoneProgress();
    progress.begin(t("Looking for entrypoints"));
    await done;
    progress.done();
  }

  session.onResults(() => {
    if (following || !service.queue.busy || !session.capabilities.window?.workDoneProgress) return;
    following = true;
    follow()
      .catch((error: unknown) => connection.console.log(String(error)))
      .finally(() => (following = false));
  });
}
