import type { Edit } from "../base/finding";
import { type Entrypoint, type Executor, idsOf } from "../model/definitions";
import type { Program, Project } from "../model/program";
import { usesOfId } from "../model/references";
import { EXECUTOR } from "../sdk/entrypoint";
import { groupCode, type GroupForm } from "./groups";
import { appendItem } from "./lists";
import { setFields, setString } from "./members";
import { freshId, titleFrom } from "./naming";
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
  const uses = executor && owns ? usesOfId({ program, executor }, id.text) : [];
  return [{ file: program.file, value: id }, ...uses].map(({ file, value }) => setString(file, value, to));
}

export function unusedId(executor: Executor | undefined, wish: string): string {
  return freshId(wish, idsOf(executor));
}
