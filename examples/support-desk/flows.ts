import type { RuntimeApi } from "steamharness/runtime-api";

declare const steamharness: RuntimeApi;

const classifier = steamharness.createLLMNode({ name: "classify-ticket" });
const writer = steamharness.createLLMNode({ name: "write-text" });

export const triage = steamharness.defineProject({
  name: "triage",
  run: (state, context) => steamharness.runNode(classifier, state, context),
});

export const replies = steamharness.defineProject({
  name: "replies",
  run: (state, context) => steamharness.runNode(writer, state, context),
});
