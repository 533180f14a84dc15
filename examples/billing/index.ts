import type { RuntimeApi } from "steamharness/runtime-api";
import { invoices, ledgerCheck, reminders } from "./flows";
import { politeWriter } from "./nodes";

declare const steamharness: RuntimeApi;

export const executor = steamharness.defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "issue-invoices",
  entrypoints: [
    steamharness.defineEntrypoint({
      id: "issue-invoices",
      title: "Issue invoices",
      description: "Drafts one invoice for each open order.",
      group: { id: "month-end", title: "Month end", order: 10 },
      workflow: invoices,
      params: [{ name: "note", flag: "--note", type: "string", label: "Note on each invoice" }],
      createInput: ({ paramValues }) => paramValues,
      requiredProviders: ["llm"],
    }),
    steamharness.defineEntrypoint({
      id: "send-reminders",
      title: "Send reminders",
      group: { id: "month-end", title: "Month end", order: 10 },
      workflow: reminders,
      params: [
        { name: "days", flag: "--days", type: "number", label: "Days overdue", defaultValue: "14" },
        {
          kind: "quick",
          id: "style",
          label: "Style",
          summary: ["language"],
          fields: [
            {
              name: "language",
              flag: "--language",
              type: "string",
              control: "select",
              defaultValue: "en",
              options: [{ value: "en", label: "English" }, { value: "zh", label: "中文" }],
            },
          ],
        },
      ],
      createInput: ({ paramValues }) => paramValues,
      tools: [{ name: "send-mail", autoApprove: false }],
      tokenUsage: { enabled: true },
      registry: [{ name: "reminder-text", node: politeWriter }],
    }),
    steamharness.defineEntrypoint({
      id: "check-ledger",
      title: "核对账目",
      group: { id: "audit", title: "审计", order: 20 },
      workflow: ledgerCheck,
      params: [{ name: "ledger", flag: "--ledger", type: "file", required: true }],
      createInput: ({ paramValues }) => paramValues,
      readOnly: true,
    }),
    steamharness.defineEntrypoint({
      id: "preview",
      title: "Preview invoices",
      workflow: invoices,
      createInput: () => ({ preview: true }),
    }),
  ],
});
