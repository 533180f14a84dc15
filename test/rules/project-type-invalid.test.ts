import { fixes, reports } from "../support/rule-cases";
import { entry, executor, single } from "../support/sources";

reports("project-type-invalid", {
  "the inferred kind is still checked": executor([entry()], {
    projectType: '⟦"Workflow"⟧',
    defaultEntrypoint: '⟦default-entrypoint-unknown:: "x"⟧',
  }),
  "a type that is not static": executor([entry()], { projectType: "KIND" }),
});

fixes("project-type-invalid", {
  "the inferred kind": [executor([entry()], { projectType: '"flow"' }), 'Change to "workflow"', single()],
});
