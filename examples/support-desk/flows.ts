const classifier = workflow.createLLMNode({ name: "classify-ticket" });
const writer = workflow.createLLMNode({ name: "write-text" });

export const triage = workflow.defineProject({
  name: "triage",
  run: (state, context) => workflow.runNode(classifier, state, context),
});

export const replies = workflow.defineProject({
  name: "replies",
  run: (state, context) => workflow.runNode(writer, state, context),
});
