import { memoized } from "../base/collections";
import { isUntitled } from "../base/paths";
import { isIdentifier } from "../base/plain-text";
import { type Found, resolveName } from "../resolve/bindings";
import { ownExports } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import type { Definition } from "../syntax/scope";
import { type ApiCall, fieldOf, textOf, type Value, type ValueOf, withoutAwait } from "../syntax/value";
import { callIn, isWorkflowCall, type Runnable } from "./definitions";
import { boundaryOf, checkedEntrypointsOf, type Program } from "./program";

/** A top-level `defineProject` result: what an entrypoint's `workflow` must name. */
export interface Workflow {
  readonly file: SourceFile;
  readonly definition: Definition;
  readonly call: ApiCall;
}

export interface AvailableWorkflow extends Workflow {
  readonly name: string;
  /** Set where the program's file must import it first. */
  readonly exportedAs?: string;
}

export function asWorkflow({ file, definition }: Found): Workflow | undefined {
  const call = callIn(withoutAwait(definition.value), isWorkflowCall);
  return call && definition.topLevel ? { file, definition, call } : undefined;
}

export function resolveWorkflow(program: Program, file: SourceFile, value: Value | undefined): Workflow | undefined {
  const resolution = value?.kind === "name" ? resolveName(program.modules, file, value) : undefined;
  return resolution?.kind === "found" ? asWorkflow(resolution) : undefined;
}

/** The workflow that SteamHarness finds for an entrypoint. */
export function workflowOf(program: Program, { object }: Runnable): Workflow | undefined {
  const value = fieldOf(object, "workflow");
  const resolution =
    value?.kind === "name" ? resolveName(program.modules, program.file, asSought(program, value)) : undefined;
  return resolution?.kind === "found" ? asWorkflow(resolution) : undefined;
}

/** SteamHarness looks for an entrypoint's workflow at the top level, whatever an inner scope declares. */
export function asSought({ registered }: Program, { name, start }: ValueOf<"name">): { name: string; start: number } {
  return { name, start: registered ? -1 : start };
}

/** `reference` stands in for the variable that `export default defineProject(…)` does not have. */
export function workflowName({ call, definition }: Workflow, reference: string): string {
  return textOf(call.args[0], "name") ?? definition.name ?? reference;
}

/** The workflows in scope at `offset` in the program's file, then those of its project that it could import. */
export function availableWorkflows(program: Program, offset: number): AvailableWorkflow[] {
  const { file, files, root } = program;
  const available = new Map<Definition, AvailableWorkflow>();
  const offer = (workflow: AvailableWorkflow): unknown =>
    available.has(workflow.definition) || available.set(workflow.definition, workflow);

  for (const name of file.facts.topLevel.keys()) {
    const workflow = resolveWorkflow(program, file, { kind: "name", name, start: offset, end: offset });
    // One declared further down would be used before it exists.
    if (workflow && (workflow.file !== file || workflow.call.end <= offset)) offer({ ...workflow, name });
  }
  for (const other of isUntitled(file.id) ? [] : files.workflowSources(root)) {
    if (other.id === file.id || (!program.registered && boundaryOf(files, other.id) !== boundaryOf(files, file.id)))
      continue;
    for (const { name: exportedAs, definition } of ownExports(other.facts)) {
      const workflow = asWorkflow({ kind: "found", file: other, definition });
      // A name in quotes, as in `export { a as "b c" }`, is not worth offering.
      if (!workflow || !isIdentifier(exportedAs)) continue;
      const name =
        exportedAs === "default" ? identifierFor(workflow.definition.name ?? workflowName(workflow, "")) : exportedAs;
      offer({ ...workflow, name, exportedAs });
    }
  }
  return [...available.values()];
}

function identifierFor(name: string): string {
  const camel = name.replace(/\P{ID_Continue}+(.?)/gu, (_, next: string) => next.toUpperCase());
  if (camel === name && name !== "") return name;
  return /^\p{ID_Start}/u.test(camel) ? camel : "project";
}

/** The workflows that SteamHarness analyzes for a registered project, each once, with a name that leads to it. */
export const analyzedWorkflowsOf = memoized(
  (program: Program): (Workflow & { readonly reference: ValueOf<"name"> })[] => {
    const found = new Map<string, Workflow & { reference: ValueOf<"name"> }>();
    for (const entrypoint of program.registered ? checkedEntrypointsOf(program) : []) {
      const reference = fieldOf(entrypoint.object, "workflow");
      if (reference?.kind !== "name" || found.has(reference.name)) continue;
      const workflow = workflowOf(program, entrypoint);
      if (workflow) found.set(reference.name, { ...workflow, reference });
    }
    return [...found.values()];
  },
);
