import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { type CancellationToken, CancellationTokenSource, l10n, ProgressLocation, window } from "vscode";
import { type LanguageClient, WorkDoneProgress } from "vscode-languageclient/node";

const LONG_MILLISECONDS = 300;

/** Runs a request, with a notification that can cancel it once it takes long. False if it was cancelled. */
export async function withProgress(
  client: LanguageClient,
  request: (token: string, cancellation: CancellationToken) => Promise<void>,
): Promise<boolean> {
  const token = randomUUID();
  const source = new CancellationTokenSource();
  const finished = request(token, source.token).then(
    () => true,
    (error: unknown) => {
      if (source.token.isCancellationRequested) return false;
      throw error;
    },
  );
  if (await Promise.race([finished, delay(LONG_MILLISECONDS, false)])) return true;

  const options = {
    location: ProgressLocation.Notification,
    title: l10n.t("Assessing approval records"),
    cancellable: true,
  };
  return window.withProgress(options, (progress, cancellation) => {
    cancellation.onCancellationRequested(() => source.cancel());
    let shown = 0;
    const reports = client.onProgress(WorkDoneProgress.type, token, (report) => {
      const percentage = (report.kind === "report" ? report.percentage : undefined) ?? shown;
      progress.report({ increment: percentage - shown });
      shown = percentage;
    });
    return finished.finally(() => void reports.dispose());
  });
}
