import type { RuntimeApi } from "steamharness/runtime-api";

declare const steamharness: RuntimeApi;

export const executor = steamharness.defineBot({
  engine: "llm",
  llm: { systemPrompt: "Help staff plan business trips within the travel policy." },
  params: [
    {
      kind: "mode",
      name: "budget",
      flag: "--budget",
      label: "Budget",
      options: [{ value: "economy", label: "Economy" }, { value: "flexible", label: "Flexible" }],
    },
  ],
  tools: [{ name: "find_trains", label: "Find trains", approvalMode: "plan" }],
  conversation: {
    footer: [{ param: "budget" }],
    commands: [
      { command: "itinerary", label: "Itinerary", action: { kind: "prompt", text: "List the trip day by day." } },
    ],
  },
});
