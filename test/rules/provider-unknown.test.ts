import { fixes, reports } from "../support/rule-cases";
import { single } from "../support/sources";

reports("provider-unknown", {
  "only static items": single({ requiredProviders: '["llm", ⟦"LLM"⟧, ⟦1⟧, other, ...more]' }),
});

fixes("provider-unknown", {
  "the one there is": [single({ requiredProviders: '["LLM"]' }), 'Change to "llm"', '["llm"]'],
});
