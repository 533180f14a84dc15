import { fixes, reports } from "../support/rule-cases";
import { entry, executor, FLOW } from "../support/sources";

const MOVE = "Move the top-level fields into an entrypoint";

reports("legacy-executor-field", {
  "with no word on the missing list": executor([], {
    entrypoints: undefined,
    defaultEntrypoint: undefined,
    raw: "⟦workflow⟧: flow, ⟦tools⟧: []",
  }),
  "beside a list": executor([entry()], { raw: "⟦registry⟧: []" }),
  "an executor of no stated type is a conversation": "workflow.defineExecutor({ workflow: anything, params: [] });",
});

fixes("legacy-executor-field", {
  "into a new entrypoint, with comments and types": [
    `${FLOW}export default workflow.defineExecutor<In, Out>({
  projectType: "workflow",
  // what runs
  workflow: flow, // beside
  name: "stays",
  createInput() {
    return \`a
  b\`;
  }
});`,
    MOVE,
    `defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "main",
  entrypoints: [
    workflow.defineEntrypoint<In, Out>({
      id: "main",
      title: "Main",
      // what runs
      workflow: flow, // beside
      createInput() {
        return \`a
  b\`;
      },
    }),
  ],
  name: "stays",
});`,
  ],
  "from after a comment, on a line that goes on": [
    `${FLOW}workflow.defineExecutor({\n  defaultEntrypoint: "main", // note\n  tools: [], entrypoints: [${entry()}],\n});`,
    MOVE,
    "// note\n   entrypoints",
  ],
  "only what the default entrypoint lacks": [
    executor([entry()], { params: "[]", workflow: "flow" }),
    MOVE,
    "  ],\n  workflow: flow,\n});",
  ],
  "from one line": [`${FLOW}workflow.defineExecutor({ projectType: 'workflow', params: [] });`, MOVE, "id: 'main'"],
  "into the default entrypoint": [
    executor([entry()], { tools: "[] /* none */" }),
    MOVE,
    "({}),\n      tools: [] /* none */,\n    })",
  ],
});
