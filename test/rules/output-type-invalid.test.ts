import { reports } from "../support/rule-cases";
import { FLOW, registered, single } from "../support/sources";

const typed = (types: string) => registered(single({}, `${types}\n${FLOW}`));

reports("output-type-invalid", {
  "named after the entry, or the manifest": typed(
    "interface ⟦AppOutput⟧ extends Base {}\ntype ⟦ShopOutput⟧ = (ExecutorResult);",
  ),
  "extended, or part of an alias": typed(
    "interface AppOutput extends sh.ExecutorResult {}\ntype ShopOutput = ExecutorResult & { a: 1 };",
  ),
  "any other name": typed("interface FlowOutput {}"),
});
