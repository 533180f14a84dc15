import { memoized, present } from "../base/collections";
import { listed, t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { DEFINE_BOT, DEFINE_ENTRYPOINT, EXECUTOR_CALLS, WORKFLOW_CALLS } from "../sdk/api";
import { BOT } from "../sdk/bot";
import { CONVERSATION_EXECUTOR, ENTRYPOINT, EXECUTOR, PROJECT_KINDS } from "../sdk/entrypoint";
import { ID_PATTERN } from "../sdk/needs";
import { bindingAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import {
  type ApiCall,
  fieldOf,
  itemsOf,
  memberOf,
  type ObjectValue,
  plainMemberOf,
  stringOf,
  type StringValue,
  textOf,
  type Value,
} from "../syntax/value";
import { type Group, readGroup } from "./inline-group";
import { type Reading, readObject } from "./reading";

export type ProjectKind = (typeof PROJECT_KINDS)[number];

/** A `defineEntrypoint` call whose argument can be read. */
export interface Entrypoint extends Reading {
  readonly call: ApiCall;
  readonly object: ObjectValue;
  readonly id: StringValue | undefined;
  readonly title: StringValue | undefined;
  readonly group: Group | undefined;
}

export interface Executor extends Reading {
  readonly call: ApiCall;
  readonly object: ObjectValue | undefined;
  readonly kind: ProjectKind;
  /** The value of `entrypoints`. Like all below, only a workflow has it. */
  readonly list: Value | undefined;
  readonly elements: readonly Element[];
  readonly entrypoints: readonly Entrypoint[];
  readonly defaultId: StringValue | undefined;
}

/** What has parameters and can be run: an entrypoint, or the executor of a bot or a conversation. */
export type Runnable = Entrypoint | Executor;

export interface Element {
  readonly value: Value;
  readonly entrypoint: Entrypoint | undefined;
}

export interface Definitions {
  readonly executors: readonly Executor[];
  /** Listed or not. */
  readonly entrypoints: readonly Entrypoint[];
}

export const definitionsOf = memoized((file: SourceFile): Definitions => {
  const { facts } = file;
  const entrypoints = present(facts.calls.filter(isEntrypointCall).map((call) => readEntrypoint(file, call)));
  const byCall = new Map(entrypoints.map((entrypoint) => [entrypoint.call, entrypoint]));
  return { entrypoints, executors: facts.calls.filter(isExecutorCall).map((call) => readExecutor(file, call, byCall)) };
});

export function isEntrypointCall({ name }: ApiCall): boolean {
  return name === DEFINE_ENTRYPOINT;
}

export function isExecutorCall({ name }: ApiCall): boolean {
  return EXECUTOR_CALLS.has(name);
}

export function isExecutor(runnable: Runnable): runnable is Executor {
  return "elements" in runnable;
}

export function isBotCall({ name }: ApiCall): boolean {
  return name === DEFINE_BOT;
}

export function isWorkflowCall({ name }: ApiCall): boolean {
  return WORKFLOW_CALLS.has(name);
}

export function callIn(value: Value | undefined, accepts: (call: ApiCall) => boolean): ApiCall | undefined {
  return value?.kind === "api" && accepts(value.call) ? value.call : undefined;
}

export function argumentOf({ args: [argument] }: ApiCall): ObjectValue | undefined {
  return argument?.kind === "object" ? argument : undefined;
}

export function idsOf(executor: Executor | undefined): string[] {
  return [...new Set(present(executor?.entrypoints.map(({ id }) => id?.text) ?? []))];
}

/** The ids, unless one of them cannot be read and so any id might exist. */
export function completeIdsOf(executor: Executor): readonly string[] | undefined {
  return idListOf(executor).ids;
}

const idListOf = memoized((executor: Executor) => {
  const readable = executor.elements.length > 0 && executor.elements.every(({ entrypoint }) => entrypoint?.id);
  return { ids: readable ? idsOf(executor) : undefined };
});

export function defaultOf({ entrypoints, defaultId }: Executor): Entrypoint | undefined {
  return defaultId && entrypoints.find(({ id }) => id?.text === defaultId.text);
}

function readEntrypoint(file: SourceFile, call: ApiCall): Entrypoint | undefined {
  const object = argumentOf(call);
  if (!object) return undefined;
  const { data, faults } = readObject(file, object, ENTRYPOINT);
  return {
    data,
    faults,
    call,
    object,
    id: stringOf(object, "id"),
    title: stringOf(object, "title"),
    group: readGroup(object),
  };
}

function readExecutor(file: SourceFile, call: ApiCall, entrypoints: ReadonlyMap<ApiCall, Entrypoint>): Executor {
  const object = argumentOf(call);
  const kind = projectKindOf(call, object);
  const workflow = kind === "workflow" ? object : undefined;
  const list = fieldOf(workflow, "entrypoints");
  const elements = itemsOf(list).map((value) => ({
    value,
    entrypoint: value.kind === "api" ? entrypoints.get(value.call) : undefined,
  }));
  const shape = isBotCall(call) ? BOT : workflow ? EXECUTOR : CONVERSATION_EXECUTOR;
  return {
    ...(object ? readObject(file, object, shape) : { data: {}, faults: [] }),
    call,
    object,
    kind,
    list,
    elements,
    entrypoints: present(elements.map(({ entrypoint }) => entrypoint)),
    defaultId: stringOf(workflow, "defaultEntrypoint"),
  };
}

function projectKindOf(call: ApiCall, object: ObjectValue | undefined): ProjectKind {
  if (isBotCall(call)) return "bot";
  const declared = textOf(object, "projectType");
  const listsEntrypoints = memberOf(object, "entrypoints") ?? memberOf(object, "defaultEntrypoint");
  return PROJECT_KINDS.find((kind) => kind === declared) ?? (listsEntrypoints ? "workflow" : "conversation");
}

/** Why `id` cannot be an entrypoint's, if it cannot. */
export function idFault(id: string): string | undefined {
  if (ID_PATTERN.test(id)) return undefined;
  return id.length > 64
    ? t("The id {0} has {1} characters. Use at most 64.", quoted(id), id.length)
    : t("{0} is not a valid id. Start with a lower-case letter, then use only a-z, 0-9, _ and -.", quoted(id));
}

export function unknownIdMessage(id: string, known: readonly string[]): string {
  return t("No entrypoint has the id {0}. Use one of {1}.", quoted(id), listed(known, quoted));
}

/** Why `text` cannot be the field `name`, a title or a group's id, if it cannot. */
export function blankFault(name: string, text: string): string | undefined {
  return isBlank(text) ? t("{0} is blank. Give it some text.", quoted(name)) : undefined;
}

/** The first of each id. */
export const entrypointsById = memoized(
  ({ entrypoints }: Executor) =>
    new Map(entrypoints.toReversed().map((entrypoint) => [entrypoint.id?.text, entrypoint])),
);

/** The type of entry that SteamHarness's analyzer can tell an executor to be. */
export function entryTypeOf({ call, object }: Executor): "workflow" | "bot" | undefined {
  if (isBotCall(call)) return "bot";
  const value = object?.unwrapped ? undefined : plainMemberOf(object, "projectType")?.value;
  return value?.kind === "string" && value.text === "workflow" && !value.unwrapped ? "workflow" : undefined;
}

/** Whether a call is made on a parameter, a local or an object of the author's that is only named like the namespace. */
export function isOwnObject({ facts }: SourceFile, { namespace, start }: ApiCall): boolean {
  const binding = bindingAt(facts, namespace, start);
  return binding?.kind === "definition" && (!binding.topLevel || binding.value?.kind === "object");
}
