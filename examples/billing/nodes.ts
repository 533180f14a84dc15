import type { RuntimeApi } from "steamharness/runtime-api";

declare const steamharness: RuntimeApi;

export const ledgerFile = steamharness.createFileInputNode({ name: "read-ledger" });
export const invoiceWriter = steamharness.createLLMNode({ name: "draft-invoice" });
export const politeWriter = steamharness.createLLMNode({ name: "polite-reminder" });
export const firmWriter = steamharness.createLLMNode({ name: "final-notice" });
export const summaryOutput = steamharness.createOutputNode({ name: "show-summary" });
