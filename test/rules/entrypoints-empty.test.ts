import { fixes, reports } from "../support/rule-cases";
import { executor, single } from "../support/sources";

reports("entrypoints-empty", { "with no word on the default": executor([], { entrypoints: "⟦[ /* soon */ ]⟧" }) });

fixes("entrypoints-empty", {
  "the default's entrypoint": [executor([], { entrypoints: "[]" }), "Add an entrypoint", single()],
  "a list that holds a comment": [
    executor([], { entrypoints: "[ // none yet\n  ]" }),
    "Add an entrypoint",
    "[ // none yet\n    workflow",
  ],
});
