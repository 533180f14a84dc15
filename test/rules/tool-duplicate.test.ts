import { reports } from "../support/rule-cases";
import { single } from "../support/sources";

reports("tool-duplicate", {
  "blank and trimmed names": single({
    tools: '[{ name: "a" }, { name: "A" }, { name: ⟦"a "⟧ }, { name: ⟦" "⟧ }, { ⟦value-dropped:: name⟧ }]',
  }),
});
