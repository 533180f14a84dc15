import { memoized } from "../base/collections";
import type { Edit } from "../base/finding";
import { namedNodesOf } from "../model/nodes";
import type { Program } from "../model/program";
import { type AvailableWorkflow, availableWorkflows, resolveWorkflow } from "../model/workflows";
import { DEFINE_WORKFLOW } from "../sdk/api";
import { bindingAt, foldName } from "../syntax/facts";
import { type ApiCall, fieldOf } from "../syntax/value";
import { canRebind, importNames } from "./imports";
import { isIntact } from "./intact";
import { firstFree, isReserved } from "./naming";
import { declareBefore } from "./statements";
import { layOut, literal, semicolonOf } from "./style";

/** A name to write as an entrypoint's `workflow`, and the edits that bring it into scope. */
export interface WorkflowReference {
  readonly name: string;
  readonly edits: readonly Edit[];
}

/** `broken` is a name whose import leads nowhere, and may be taken over. */
export function referTo(
  program: Program,
  workflow: AvailableWorkflow,
  offset: number,
  broken?: string,
): WorkflowReference {
  const { exportedAs } = workflow;
  if (exportedAs === undefined) return { name: workflow.name, edits: [] };
  const takesOver = workflow.name === broken && canRebind(program.file, broken);
  const local = takesOver ? broken : freeName(program, workflow.name, offset);
  return { name: local, edits: importNames(program, workflow.file, [{ exportedAs, local }]) };
}

/** For a new entrypoint in `call`: a workflow that nothing runs yet, else any, else a new one. */
export function someWorkflow(program: Program, call: ApiCall): WorkflowReference {
  const { file, entrypoints } = program;
  const used = new Set(
    entrypoints.map(({ object }) => resolveWorkflow(program, file, fieldOf(object, "workflow"))?.definition),
  );
  const available = usableWorkflows(program, call.start);
  const chosen = available.find(({ definition }) => !used.has(definition)) ?? available[0];
  return chosen
    ? referTo(program, chosen, call.start)
    : defineWorkflow(program, call, freeName(program, "mainProject", call.start));
}

/** Declares a workflow that passes its input through, before the statement that holds `call`. */
export function defineWorkflow({ file }: Program, call: ApiCall, name: string): WorkflowReference {
  const run = `\tasync run(input) {\n\t\treturn input${semicolonOf(file)}\n\t},`;
  const code = `${call.namespace}.${DEFINE_WORKFLOW}({\n\tname: ${literal(file, name)},\n${run}\n})`;
  return { name, edits: [declareBefore(file, call, `const ${name} = ${layOut(file, code, "")}`)] };
}

/** What an entrypoint at `offset` could run. */
export function usableWorkflows(program: Program, offset: number): AvailableWorkflow[] {
  return availableWorkflows(program, offset).filter(({ file }) => file === program.file || isIntact(file));
}

/** A new top-level name that hides nothing at `offset`, and that SteamHarness takes for no other. */
export function freeName(program: Program, wish: string, offset: number): string {
  const { facts } = program.file;
  const stem = isReserved(wish) ? `${wish}Project` : wish;
  const taken = foldedNames(program);
  return firstFree(
    (count) => (count === 1 ? stem : `${stem}${count}`),
    (name) => taken.has(foldName(name)) || bindingAt(facts, name, offset) !== undefined,
  );
}

const foldedNames = memoized(
  (program: Program) =>
    new Set([
      ...program.file.facts.declarations.filter(({ scope }) => scope === 0).map(({ folded }) => folded),
      ...namedNodesOf(program).map(({ name }) => foldName(name)),
    ]),
);
