import type { Edit } from "../base/finding";
import { t } from "../base/messages";
import { titleFrom } from "../base/plain-text";
import { type Entrypoint, type Executor, idsOf } from "../model/definitions";
import type { Program, Project } from "../model/program";
import { usesOfId } from "../model/references";
import { EXECUTOR } from "../sdk/entrypoint";
import { isStatic, type Member, memberOf } from "../syntax/value";
import { literalBehind } from "./constants";
import { groupCode, type GroupForm } from "./groups";
import { appendItem } from "./lists";
import { setFields, setString, setValue } from "./members";
import { freshId } from "./naming";
import { literal } from "./style";
import { someWorkflow, type WorkflowReference } from "./workflows";

export const EMPTY_INPUT = "() => ({})";

export interface NewEntrypoint {
  readonly id: string;
  readonly title: string;
  readonly group?: GroupForm | undefined;
  readonly workflow: WorkflowReference;
}

/** `fields` are the lines of the object. */
export function entrypointCode(callee: string, fields: readonly string[]): string {
  return `${callee}({\n${fields.map((field) => `\t${field},\n`).join("")}})`;
}

/** The entrypoint that an executor without any should start with. */
export function firstEntrypoint({ program, executor }: Project): NewEntrypoint {
  const id = freshId(executor.defaultId?.text ?? "main", []);
  return { id, title: titleFrom(id), workflow: someWorkflow(program, executor.call) };
}

/** Appends to the list, and makes the list or the default where the executor has none. */
export function addEntrypoint({ program, executor }: Project, { id, title, group, workflow }: NewEntrypoint): Edit[] {
  const { file } = program;
  const { object, list, call, defaultId, elements } = executor;
  if (!object) return [];
  const code = entrypointCode(`${call.namespace}.defineEntrypoint`, [
    `id: ${literal(file, id)}`,
    `title: ${literal(file, title)}`,
    ...(group ? [`group: ${groupCode(file, group)}`] : []),
    `workflow: ${workflow.name}`,
    `createInput: ${EMPTY_INPUT}`,
  ]);
  const becomesDefault = elements.length === 0 && defaultId?.text !== id;
  const fields = {
    ...(becomesDefault && { defaultEntrypoint: literal(file, id) }),
    ...(!list && { entrypoints: `[\n\t${code.replaceAll("\n", "\n\t")},\n]` }),
  };
  const appended = list?.kind === "array" ? appendItem(file, list, code) : [];
  return [...workflow.edits, ...setFields(file, object, EXECUTOR, fields), ...appended];
}

/** Changes an id and, unless an earlier entrypoint has the same one, all that uses it. */
export function changeId(program: Program, executor: Executor | undefined, entrypoint: Entrypoint, to: string): Edit[] {
  const { id } = entrypoint;
  if (!id) return [];
  const owns = executor?.entrypoints.find((other) => other.id?.text === id.text) === entrypoint;
  const own = setString(program.file, id, to);
  if (!executor || !owns) return [own];
  const uses = usesOfId({ program, executor }, id.text).map(({ file, value, prefix = "" }) =>
    setString(file, value, prefix + to),
  );
  // The constant itself stays as it is, since other code may use it for something else.
  const indirect = indirectDefault(program, executor);
  const follows = indirect?.id === id.text ? setValue(program.file, indirect.member, literal(program.file, to)) : [];
  return [own, ...uses, ...follows];
}

/** Why `changeId` could leave the default behind, if it could. */
export function idChangeFault(program: Program, executor: Executor | undefined): string | undefined {
  const indirect = executor && indirectDefault(program, executor);
  return indirect && indirect.id === undefined
    ? t("The default entrypoint is computed, and may be this one. Write it as a string first.")
    : undefined;
}

/** A default that is not written as a string, with its id where that is certain. */
function indirectDefault(program: Program, { object }: Executor): { member: Member; id?: string } | undefined {
  const member = memberOf(object, "defaultEntrypoint");
  if (!member || isStatic(member.value)) return undefined;
  const id = literalBehind(program, { file: program.file, value: member.value });
  return id?.kind === "string" ? { member, id: id.text } : { member };
}

export function unusedId(executor: Executor | undefined, wish: string): string {
  return freshId(wish, idsOf(executor));
}
