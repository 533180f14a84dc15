import { fixes, reports } from "../support/rule-cases";
import { registered, single } from "../support/sources";

const defined = (fields: string, member = "defineProject") =>
  registered(single({}, `const flow = workflow.${member}({ ${fields} });\n`));

reports("workflow-incomplete", {
  "no run": defined('name: "a"', "⟦defineProject⟧"),
  "a name that is no string": defined("name: ⟦7⟧, run() {}"),
  "either may be a name, or spread": defined("name: NAME, ...rest"),
});

fixes("workflow-incomplete", {
  "its variable's name": [defined("run() {}"), 'Add name: "flow"', '{ name: "flow", run() {} }'],
});
