// What the tree's commands do to the source.

import { present } from "../base/collections";
import type { Edit } from "../base/finding";
import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { addEntrypoint } from "../edits/entrypoints";
import { conformGroup, groupCode, type GroupForm, groupTitled } from "../edits/groups";
import { removeMember, setFields } from "../edits/members";
import { literal } from "../edits/style";
import { referTo, someWorkflow, usableWorkflows } from "../edits/workflows";
import { obstacleTo } from "../fixes/offers";
import { blankFault, type Entrypoint } from "../model/definitions";
import { groupsOf } from "../model/groups";
import type { Project } from "../model/program";
import type { AvailableWorkflow } from "../model/workflows";
import { ENTRYPOINT, EXECUTOR } from "../sdk/entrypoint";
import type { SourceFile } from "../syntax/file";
import { memberOf } from "../syntax/value";
import { keyedElements } from "../views/catalog";
import { newIdFault, renameEntrypoint, renameGroup } from "./rename";
import type { Outcome } from "./symbol";

/** An existing group's id, the title of a group that is made if need be, or no group. */
export type GroupChoice = { readonly id: string } | { readonly title: string } | null;

export interface WorkflowChoice {
  readonly name: string;
  /** From the project's root. */
  readonly path: string;
}

export type CatalogEdit = { readonly project: string } & (
  | {
      readonly kind: "add";
      readonly id: string;
      readonly title: string;
      readonly group: GroupChoice;
      readonly workflow?: WorkflowChoice | undefined;
    }
  | { readonly kind: "setDefault"; readonly entrypoint: string }
  | { readonly kind: "renameEntrypoint"; readonly entrypoint: string; readonly id: string }
  | { readonly kind: "renameGroup"; readonly group: string; readonly title: string }
  | { readonly kind: "move"; readonly entrypoints: readonly string[]; readonly group: GroupChoice }
);

export function editCatalog(project: Project, edit: CatalogEdit): Outcome {
  const refusal = obstacleTo([project.program]);
  return refusal === undefined ? outcomeOf(project, edit) : { refusal };
}

function outcomeOf(project: Project, edit: CatalogEdit): Outcome {
  const { program, executor } = project;
  const elements = keyedElements(executor);
  const unreadable = { refusal: t("This cannot be edited as it is written now. Fix its errors in the source first.") };

  switch (edit.kind) {
    case "add": {
      if (executor.kind !== "workflow" || (executor.list && executor.list.kind !== "array")) return unreadable;
      const refusal = newIdFault(executor, edit.id) ?? blankFault("title", edit.title) ?? choiceFault(edit.group);
      if (refusal !== undefined) return { refusal };
      const chosen = workflowChoices(project).find(
        ({ name, path }) => name === edit.workflow?.name && path === edit.workflow.path,
      );
      return addEntrypoint(project, {
        ...edit,
        group: formOf(project, edit.group),
        workflow: chosen ? referTo(program, chosen, executor.call.start) : someWorkflow(program, executor.call),
      });
    }
    case "setDefault": {
      const id = elements.get(edit.entrypoint)?.entrypoint?.id;
      if (!id || !executor.object) return unreadable;
      return setFields(program.file, executor.object, EXECUTOR, { defaultEntrypoint: literal(program.file, id.text) });
    }
    case "renameEntrypoint": {
      const entrypoint = elements.get(edit.entrypoint)?.entrypoint;
      return entrypoint?.id ? renameEntrypoint(project, entrypoint, edit.id) : unreadable;
    }
    case "renameGroup": {
      const group = groupsOf(executor).get(edit.group);
      return group ? renameGroup(project, group, "title", edit.title) : unreadable;
    }
    case "move": {
      const moved = present(edit.entrypoints.map((key) => elements.get(key)?.entrypoint));
      const refusal = choiceFault(edit.group);
      if (refusal !== undefined) return { refusal };
      const form = formOf(project, edit.group);
      return moved.length < edit.entrypoints.length || (edit.group && !form)
        ? unreadable
        : moved.flatMap((entrypoint) => move(program.file, entrypoint, form));
    }
  }
}

/** What a new entrypoint could run. */
export function workflowChoices({ program, executor }: Project): (AvailableWorkflow & WorkflowChoice)[] {
  return usableWorkflows(program, executor.call.start).map((workflow) => ({
    ...workflow,
    path: relativePath(program.root, workflow.file.id),
  }));
}

function choiceFault(choice: GroupChoice): string | undefined {
  return choice && "title" in choice ? blankFault("group.title", choice.title) : undefined;
}

function formOf({ executor }: Project, choice: GroupChoice): GroupForm | undefined {
  const groups = groupsOf(executor);
  if (!choice) return undefined;
  return "id" in choice ? groups.get(choice.id) : groupTitled(groups, choice.title);
}

function move(file: SourceFile, { object, group }: Entrypoint, form: GroupForm | undefined): Edit[] {
  const member = memberOf(object, "group");
  if (!form) return member ? [removeMember(file, object, member)] : [];
  return group?.valid
    ? conformGroup(file, group, form)
    : setFields(file, object, ENTRYPOINT, { group: groupCode(file, form) });
}
