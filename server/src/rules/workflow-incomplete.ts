import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { addString } from "../fixes/faults";
import { argumentOf } from "../model/definitions";
import type { Program } from "../model/program";
import { analyzedWorkflowsOf, type Workflow } from "../model/workflows";
import { ENTRYPOINT } from "../sdk/entrypoint";
import { fieldOf, hasHiddenMembers, isStatic } from "../syntax/value";
import type { Rule } from "./rule";

export const workflowIncomplete: Rule = {
  code: "workflow-incomplete",
  severity: "error",
  summary: () =>
    t(
      "The workflow of a registered entrypoint needs a name that is a string and a run function, or the module does not load.",
    ),

  program: (program) => analyzedWorkflowsOf(program).flatMap((workflow) => [...check(program, workflow)]),
};

function* check(program: Program, { file, call, definition }: Workflow): Iterable<Problem> {
  const object = argumentOf(call);
  if (!object?.closed || hasHiddenMembers(object)) return;
  const [name, run] = [fieldOf(object, "name"), fieldOf(object, "run")];
  if (!name || (isStatic(name) && name.kind !== "string")) {
    const own = definition.name;
    yield {
      file,
      span: name ?? call.member,
      message: t("This workflow needs a name that is a string. Give it one."),
      fixes: () =>
        name || own === undefined ? [] : [addString(file, program, { object, shape: ENTRYPOINT }, "name", own)],
    };
  }
  if (!run || isStatic(run))
    yield { file, span: run ?? call.member, message: t("This workflow needs a run function. Give it one.") };
}
