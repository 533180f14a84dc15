import type { RuntimeApi } from "steamharness/runtime-api";
import { firmWriter, ledgerFile, politeWriter, summaryOutput } from "../nodes";

declare const steamharness: RuntimeApi;

export default steamharness.defineProject({
  name: "reminders",
  async run(state, context) {
    const overdue = await steamharness.runNode(ledgerFile, state, context);
    await steamharness.runFor(state, context, {
      name: "Each overdue invoice",
      items: () => overdue,
      maxIterations: 200,
      run: (_state: object, invoice: { daysLate: number }) =>
        steamharness.runIf(invoice, context, {
          name: "How late",
          branches: [
            {
              label: "Over 30 days",
              condition: () => invoice.daysLate > 30,
              run: () => steamharness.runNode(firmWriter, invoice, context),
            },
          ],
          else: { label: "Recent", run: () => steamharness.runNode(politeWriter, invoice, context) },
        }),
    });
    return steamharness.runNode(summaryOutput, state, context);
  },
});
