import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { printable } from "../base/plain-text";
import { nearestFirst } from "../base/spelling";
import { constantBehind } from "../edits/constants";
import { setValue } from "../edits/members";
import { defineWorkflow, referTo } from "../edits/workflows";
import { callIn, isWorkflowCall } from "../model/definitions";
import type { Program } from "../model/program";
import { type AvailableWorkflow, availableWorkflows } from "../model/workflows";
import { bindingAt } from "../syntax/facts";
import { type ApiCall, bare, type Member } from "../syntax/value";

const MOST_CHOICES = 5;

export function repairWorkflow(program: Program, call: ApiCall, member: Member): Fix[] {
  const { file, root } = program;
  const { value } = member;
  const written = excerpt(file, bare(value));
  const wanted = written.replace(/^.*\./, "");
  const available = availableWorkflows(program, value.start);
  const original = callIn(constantBehind(program, { file, value })?.value, isWorkflowCall);
  const matching = available.filter((workflow) => workflow.call === original || workflow.name === wanted);
  const nearest = nearestFirst(wanted, [...new Set(available.map(({ name }) => name))]).slice(0, MOST_CHOICES);
  const choices =
    matching.length > 0 ? matching : nearest.flatMap((name) => available.filter((workflow) => workflow.name === name));

  const use = (workflow: AvailableWorkflow): Fix => {
    const { name, edits } = referTo(program, workflow, value.start, written);
    const path = printable(relativePath(root, workflow.file.id));
    return {
      title:
        workflow.exportedAs === undefined ? t("Change to {0}", name) : t("Import {0} from {1}", workflow.name, path),
      edits: [...edits, ...(name === written ? [] : setValue(file, member, name))],
    };
  };
  const isNew = value.kind === "name" && matching.length === 0 && !bindingAt(file.facts, value.name, value.start);
  const definable = isNew && ![call.namespace, "undefined"].includes(written);
  return [
    ...choices.map(use),
    ...(definable
      ? [{ title: t("Define the project {0}", written), edits: defineWorkflow(program, call, written).edits }]
      : []),
  ];
}
