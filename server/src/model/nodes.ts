import { memoized, present } from "../base/collections";
import type { Span } from "../base/span";
import { resolveName } from "../resolve/bindings";
import { NODE_FACTORIES } from "../sdk/api";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, plainMemberOf, type Value } from "../syntax/value";
import { sourcesOf } from "./entry-code";
import type { Program } from "./program";

export interface WorkflowNode {
  readonly file: SourceFile;
  /** Of its `name`, or of the factory where it has none. */
  readonly span: Span;
  /** Undefined where it is not static. */
  readonly name: string | undefined;
  readonly standardName: string;
  readonly call: ApiCall;
  readonly options: Value | undefined;
}

export type NamedNode = WorkflowNode & { readonly name: string };

const nodesOf = memoized((file: SourceFile) => present(file.facts.calls.map((call) => readNode(file, call))));

/** Each set of files in which SteamHarness compares names, with the nodes in it whose names are known. */
export const nodeScopesOf = memoized((program: Program): { sources: SourceFile[]; nodes: NamedNode[] }[] => {
  const { executors, analyzedFor, registered } = program;
  const namespace = executors[0]?.call.namespace;
  // Beside `steamharness`, a `workflow` is some object of the author's.
  const counts = ({ call }: WorkflowNode): boolean => !registered || (call.namespace === namespace && !call.wrapped);
  const scopes = executors.length === 0 ? [] : registered ? analyzedFor : [program];
  return scopes.map(sourcesOf).map((sources) => ({
    sources,
    nodes: sources.flatMap(nodesOf).filter((node): node is NamedNode => node.name !== undefined && counts(node)),
  }));
});

export function namedNodesOf(program: Program): NamedNode[] {
  return nodeScopesOf(program).flatMap(({ nodes }) => nodes);
}

/** The node that `value` creates or names. */
export function resolveNode(program: Program, file: SourceFile, value: Value | undefined): WorkflowNode | undefined {
  if (value?.kind === "api") return readNode(file, value.call);
  const found = value?.kind === "name" ? resolveName(program.modules, file, value) : undefined;
  if (found?.kind !== "found" || found.definition.value?.kind !== "api") return undefined;
  return readNode(found.file, found.definition.value.call);
}

function readNode(file: SourceFile, call: ApiCall): WorkflowNode | undefined {
  const standardName = NODE_FACTORIES.get(call.name);
  if (standardName === undefined) return undefined;
  const [options] = call.args;
  // Options that SteamHarness cannot look into leave the node its standard name.
  const member = options?.unwrapped ? undefined : plainMemberOf(options, "name");
  if (!member || member.quoted) return { file, span: call.member, name: standardName, standardName, call, options };
  const { value } = member;
  return {
    file,
    span: value,
    name: value.kind === "string" && !value.unwrapped ? value.text : undefined,
    standardName,
    call,
    options,
  };
}
