import type { RuntimeApi } from "steamharness/runtime-api";

declare const steamharness: RuntimeApi;

const writer = steamharness.createLLMNode({ name: "write-draft" });
const shortener = steamharness.createLLMNode({ name: "shorten" });
const printer = steamharness.createOutputNode({ name: "output" });

export const report = steamharness.defineProject({
  name: "report",
  async run(input: { topic: string; isShort: boolean }, context) {
    let text = await steamharness.runNode(writer, input, context);
    if (input.isShort) text = await steamharness.runNode(shortener, { text }, context);
    return steamharness.runNode(printer, { text }, context);
  },
});
