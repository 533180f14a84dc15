import type { RuntimeApi } from "steamharness/runtime-api";
import { invoiceWriter, ledgerFile, summaryOutput } from "../nodes";

declare const steamharness: RuntimeApi;

export const ledgerCheck = steamharness.defineProject({
  name: "ledger-check",
  async run(state, context) {
    return steamharness.runNode(ledgerFile, state, context);
  },
});

export const invoices = steamharness.defineProject({
  name: "invoices",
  async run(state, context) {
    await steamharness.runProject(ledgerCheck, state, context);
    if ("preview" in state) {
      await steamharness.runNode(summaryOutput, state, context);
    } else {
      await steamharness.runNode(invoiceWriter, state, context);
    }
  },
});
