import type { RuntimeApi } from "steamharness/runtime-api";
import { report } from "./report.js";

declare const steamharness: RuntimeApi;

export const executor = steamharness.defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "dialy",
  entrypoints: [
    steamharness.defineEntrypoint({
      id: "daily",
      title: "Daily report",
      group: { id: "reports", title: "Reports" },
      workflow: report,
      params: [
        { name: "topic", flag: "--topic", type: "string", label: "Topic", required: true },
        { name: "short", flag: "--short", type: "boolean", label: "Keep it short" },
      ],
      createInput: ({ paramValues }) => ({ topic: paramValues.topic, isShort: paramValues.short === "true" }),
    }),
    steamharness.defineEntrypoint({
      id: "weekly",
      title: "Weekly report",
      group: { id: "reports", title: "Report" },
      workflow: report,
      createInput: () => ({ topic: "This week", isShort: false }),
    }),
  ],
});
