// This project has typical mistakes. The light bulb fixes each of them.
import type { RuntimeApi } from "steamharness/runtime-api";
import { replies, triage } from "./flows";

declare const steamharness: RuntimeApi;

const TICKETS = { id: "tickets", title: "Tickets", order: 10 };

export const executor = steamharness.defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "triag",
  entrypoints: [
    steamharness.defineEntrypoint({
      id: "triage",
      title: "Triage new tickets",
      group: { id: "tickets", title: "Tickets", order: 10 },
      workflow: triage,
      createInput: () => ({}),
    }),
    steamharness.defineEntrypoint({
      id: "draft-reply",
      title: "Draft a reply",
      group: { id: "tickets", title: "Ticket", order: 10 },
      workflow: replies,
      params: [{ name: "tone", flag: "--tone", type: "string", title: "Tone" }],
      createInput: ({ paramValues }) => paramValues,
    }),
    steamharness.defineEntrypoint({
      id: "Close Stale",
      title: "Close stale tickets",
      group: TICKETS,
      workflow: triage,
    }),
    steamharness.defineEntrypoint({
      id: "digest",
      title: "每周摘要",
      descripton: "What came in, and what is still open.",
      workflow: digest,
      createInput: () => ({}),
    }),
  ],
});
