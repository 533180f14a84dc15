import { fixes, reports } from "../support/rule-cases";
import { current, entry, executor, FLOW, registered, single } from "../support/sources";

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

const typed = (projectType: string | undefined, member?: string) =>
  registered(executor([entry()], { projectType }, FLOW, member));

reports("project-type-invalid", {
  "registered, with none": typed(undefined, "⟦defineExecutor⟧"),
  "registered, behind a wrapper": typed('⟦"workflow" as const⟧'),
  "registered, as a conversation": [
    registered('export default workflow.defineExecutor({ projectType: ⟦"conversation"⟧ });'),
    "defineBot",
  ],
  "loose, with none": executor([entry()], { projectType: undefined }),
});

fixes("project-type-invalid", {
  "add it": [typed(undefined), 'Add projectType: "workflow"', current(single())],
  "unwrap it": [typed('"workflow" as const'), "Remove the wrapper", current(single())],
});
