// This project has typical mistakes. The light bulb fixes each of them.
import { replies, triage } from "./flows";

const TICKETS = { id: "tickets", title: "Tickets", order: 10 };

export const executor = workflow.defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "triag",
  entrypoints: [
    workflow.defineEntrypoint({
      id: "triage",
      title: "Triage new tickets",
      group: { id: "tickets", title: "Tickets", order: 10 },
      workflow: triage,
      createInput: () => ({}),
    }),
    workflow.defineEntrypoint({
      id: "draft-reply",
      title: "Draft a reply",
      group: { id: "tickets", title: "Ticket", order: 10 },
      workflow: replies,
      params: [{ name: "tone", flag: "--tone", type: "string", title: "Tone" }],
      createInput: ({ paramValues }) => paramValues,
    }),
    workflow.defineEntrypoint({
      id: "Close Stale",
      title: "Close stale tickets",
      group: TICKETS,
      workflow: triage,
    }),
    workflow.defineEntrypoint({
      id: "digest",
      title: "每周摘要",
      descripton: "What came in, and what is still open.",
      workflow: digest,
      createInput: () => ({}),
    }),
  ],
});
