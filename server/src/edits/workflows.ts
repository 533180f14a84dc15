import { memoized } from "../base/collections";
import type { Edit } from "../base/finding";
import { contains } from "../base/span";
import type { Program } from "../model/program";
import { type AvailableWorkflow, availableWorkflows, resolveWorkflow } from "../model/workflows";
import { bindingAt, foldName } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, fieldOf } from "../syntax/value";
import { insert } from "./edit";
import { canRebind, importNames } from "./imports";
import { firstFree } from "./naming";
import { layOut, literal, pastTrailingComments, semicolonOf } from "./style";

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
  const available = availableWorkflows(program, call.start);
  const chosen = available.find(({ definition }) => !used.has(definition)) ?? available[0];
  return chosen
    ? referTo(program, chosen, call.start)
    : defineWorkflow(program, call, freeName(program, "mainProject", call.start));
}

/** Declares a workflow that passes its input through, before the statement that holds `call`. */
export function defineWorkflow({ file }: Program, call: ApiCall, name: string): WorkflowReference {
  const { statements } = file.facts;
  const previous = statements[statements.findIndex((statement) => contains(statement, call)) - 1];
  const end = semicolonOf(file);
  const run = `\tasync run(input) {\n\t\treturn input${end}\n\t},`;
  const code = `const ${name} = ${call.namespace}.defineProject({\n\tname: ${literal(file, name)},\n${run}\n})${end}`;
  const edit = previous
    ? insert(file, pastTrailingComments(file, previous.end), layOut(file, `\n\n${code}`, ""))
    : insert(file, statements[0]?.start ?? 0, layOut(file, `${code}\n\n`, ""));
  return { name, edits: [edit] };
}

const topLevelNames = memoized(
  ({ facts }: SourceFile) => new Set(facts.declarations.filter(({ scope }) => scope === 0).map(({ folded }) => folded)),
);

function freeName({ file }: Program, wish: string, offset: number): string {
  const declared = topLevelNames(file);
  return firstFree(
    (count) => (count === 1 ? wish : `${wish}${count}`),
    (name) => declared.has(foldName(name)) || bindingAt(file.facts, name, offset) !== undefined,
  );
}
