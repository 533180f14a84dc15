// Writes the required fields that an object lacks. A spread may already supply them, so such an object is left alone.

import type { Edit } from "../base/finding";
import { titleFrom } from "../base/plain-text";
import { addEntrypoint, EMPTY_INPUT, firstEntrypoint, unusedId } from "../edits/entrypoints";
import { setFields } from "../edits/members";
import { freshGroupId } from "../edits/naming";
import { literal } from "../edits/style";
import { someWorkflow } from "../edits/workflows";
import { defaultOf, type Entrypoint, type Executor, idsOf } from "../model/definitions";
import type { Group } from "../model/inline-group";
import { executorAround, groupsAround, type Program } from "../model/program";
import { ENTRYPOINT, EXECUTOR, GROUP } from "../sdk/entrypoint";
import { hasHiddenMembers, memberOf } from "../syntax/value";

export function completeExecutor(program: Program, executor: Executor): Edit[] {
  const { object, list, elements } = executor;
  if (!object || hasHiddenMembers(object)) return [];
  const project = { program, executor };
  if (!list || (list.kind === "array" && elements.length === 0))
    return addEntrypoint(project, firstEntrypoint(project));
  const [id] = idsOf(executor);
  return id !== undefined
    ? setFields(program.file, object, EXECUTOR, { defaultEntrypoint: literal(program.file, id) })
    : [];
}

export function completeEntrypoint(
  program: Program,
  { object, call, id, title }: Entrypoint,
  missing: readonly string[],
): Edit[] {
  if (hasHiddenMembers(object)) return [];
  const executor = executorAround(program, call);
  const unclaimedDefault = executor && !defaultOf(executor) ? executor.defaultId?.text : undefined;
  const ownId = id?.text ?? unusedId(executor, unclaimedDefault ?? title?.text ?? "");
  const workflow = missing.includes("workflow") ? someWorkflow(program, call) : undefined;
  const fields = {
    id: literal(program.file, ownId),
    title: literal(program.file, titleFrom(ownId)),
    workflow: workflow?.name ?? "",
    createInput: EMPTY_INPUT,
  };
  const wanted = Object.fromEntries(Object.entries(fields).filter(([name]) => missing.includes(name)));
  return [...(workflow?.edits ?? []), ...setFields(program.file, object, ENTRYPOINT, wanted)];
}

export function completeGroup(program: Program, group: Group): Edit[] {
  const { object } = group;
  if (hasHiddenMembers(object)) return [];
  const others = [...groupsAround(program, object).values()].filter(({ majority }) => majority.length > 0);
  const twin = others.find(({ id, title }) => (group.id ? id === group.id.text : title === group.title?.text));
  const id =
    twin?.id ??
    group.id?.text ??
    freshGroupId(
      group.title?.text ?? "",
      others.map((other) => other.id),
    );
  return setFields(program.file, object, GROUP, {
    ...(!memberOf(object, "id") && { id: literal(program.file, id) }),
    ...(!memberOf(object, "title") && { title: literal(program.file, twin?.title ?? titleFrom(id)) }),
    ...(twin?.order !== undefined && !memberOf(object, "order") && { order: String(twin.order) }),
  });
}
