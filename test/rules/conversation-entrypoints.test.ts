import { fixes, reports } from "../support/rule-cases";
import { executor } from "../support/sources";

reports("conversation-entrypoints", {
  "a conversation, whose list is not judged": executor([], {
    projectType: '"conversation"',
    entrypoints: undefined,
    defaultEntrypoint: undefined,
    raw: "⟦entrypoints⟧: []",
  }),
  "a bot": 'steamharness.defineBot({ engine: "agent", ⟦defaultEntrypoint⟧: "main" });',
});

fixes("conversation-entrypoints", {
  removal: [
    'workflow.defineExecutor({ projectType: "bot", defaultEntrypoint: "a" });',
    "Remove defaultEntrypoint",
    '({ projectType: "bot" })',
  ],
});
