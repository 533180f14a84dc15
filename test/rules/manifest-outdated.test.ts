import { reports } from "../support/rule-cases";
import { FLOW, manifest, registered, single } from "../support/sources";

reports("manifest-outdated", {
  "keys that are not known": registered(single(), {
    "steamharness.json": manifest({ "⟦$schema⟧": "x" }, { "⟦databases⟧": [] }),
  }),
  "a conversation, which is then loose": {
    "steamharness.json": manifest({}, { type: "⟦conversation⟧" }),
    "index.ts": `${FLOW}workflow.defineExecutor({ projectType: "conversation", workflow: flow });`,
  },
});
