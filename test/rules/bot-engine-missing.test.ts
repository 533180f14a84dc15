import { fixes, reports } from "../support/rule-cases";

reports("bot-engine-missing", {
  "with and without an argument": "steamharness.⟦defineBot⟧({ agent: {} }); steamharness.⟦defineBot⟧();",
  "it hides no other check": "steamharness.⟦defineBot⟧({ ⟦bot-invalid:: workflow⟧: flow });",
});

fixes("bot-engine-missing", {
  "the engine that its keys show": [
    "steamharness.defineBot({ llm: {} });",
    'Add engine: "llm"',
    '{ engine: "llm", llm: {} }',
  ],
});
