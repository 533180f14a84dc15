// The step that one call of SteamHarness's API stands for.

import { textAt } from "../base/text-file";
import { firstValueOf } from "../resolve/values";
import { CLASSIFIER, RUN_CALLS } from "../sdk/api";
import type { Code, CodeOf } from "../syntax/body";
import { parentOf } from "../syntax/data-flow";
import type { SourceFile } from "../syntax/file";
import { fieldOf, itemsOf, numberOf, textOf, type Value } from "../syntax/value";
import { resolveNode, type WorkflowNode } from "./nodes";
import type { Program } from "./program";
import type { Branch, NodeStep, RunCall, Step } from "./step";
import { resolveWorkflow, workflowName } from "./workflows";

/** Reads the steps of the `run` in an object. */
type RunReader = (owner: Value | undefined) => Step[];

export function runStep(program: Program, file: SourceFile, code: CodeOf<"call">, runOf: RunReader): Step | undefined {
  const call = code.api;
  const runs = call && RUN_CALLS.get(call.name);
  if (!runs) return undefined;
  const place = { file, span: call };
  const runsOne = runs === "node" || runs === "run-workflow";
  const run = { file, call, input: call.args[runsOne ? 1 : 0], ...resultOf(file, code) };
  if (runsOne) return nodeStep(program, run, runs);

  const options = call.args.at(-1);
  const label = textOf(options, "name");
  if (runs === "run-if")
    return { kind: "branch", source: runs, condition: label, branches: branchesOf(file, options, runOf), run, place };
  return {
    kind: "loop",
    source: runs,
    label,
    items: sourceOf(file, options, "items"),
    condition: sourceOf(file, options, "condition"),
    maxIterations: numberOf(options, "maxIterations"),
    children: runOf(options),
    run,
    place,
  };
}

export function armKind(index: number): Branch["kind"] {
  return index === 0 ? "if" : "else-if";
}

function resultOf(file: SourceFile, code: Code): Pick<RunCall, "receiver" | "returnedBy"> {
  const parent = parentOf(file, code);
  const target = parent?.kind === "declare" ? parent.pattern : parent?.kind === "assign" ? parent.target : undefined;
  const isReturned = parent?.kind === "exit" && parent.form === "return";
  return {
    receiver: target && textAt(file, target),
    returnedBy: isReturned ? "statement" : parent?.kind === "function" ? "arrow" : undefined,
  };
}

function nodeStep(program: Program, run: RunCall, runs: "node" | "run-workflow"): Step {
  const { file, call } = run;
  const [value] = call.args;
  const nodeId = value ? textAt(file, value) : "";
  const workflow = resolveWorkflow(program, file, value);
  const node = resolveNode(program, file, value);
  const step: NodeStep = {
    kind: "node",
    run,
    nodeId,
    name: workflow ? workflowName(workflow, nodeId) : (textOf(node?.options, "name") ?? node?.name ?? nodeId),
    standardName: runs === "node" ? node?.standardName : runs,
    workflow,
    place: { file, span: call },
  };
  const branches = node?.standardName === CLASSIFIER ? casesOf(program, node, run.receiver ?? nodeId) : [];
  if (branches.length === 0) return step;
  return {
    kind: "branch",
    source: CLASSIFIER,
    condition: run.receiver,
    branches,
    decision: step,
    run,
    place: step.place,
  };
}

function casesOf({ modules }: Program, node: WorkflowNode, answer: string): Branch[] {
  const categories = firstValueOf(modules, node.file, fieldOf(node.options, "categories"));
  return itemsOf(categories?.value).flatMap((category): Branch[] => {
    const [name, description] = [textOf(category, "name"), textOf(category, "description")];
    if (!categories || name === undefined || description === undefined) return [];
    const condition = `${answer} === ${JSON.stringify(name)}`;
    return [
      {
        kind: "case",
        value: name,
        label: name,
        description,
        condition,
        children: [],
        place: { file: categories.file, span: category },
      },
    ];
  });
}

function branchesOf(file: SourceFile, options: Value | undefined, runOf: RunReader): Branch[] {
  const branch = (kind: Branch["kind"], value: Value): Branch => ({
    kind,
    label: textOf(value, "label") ?? (kind === "else" ? kind : undefined),
    description: textOf(value, "description"),
    condition: sourceOf(file, value, "condition"),
    children: runOf(value),
    place: { file, span: value },
  });
  const tested = itemsOf(fieldOf(options, "branches")).flatMap((value, index) =>
    value.kind === "object" ? [branch(armKind(index), value)] : [],
  );
  const otherwise = fieldOf(options, "else");
  return otherwise ? [...tested, branch("else", otherwise)] : tested;
}

function sourceOf(file: SourceFile, owner: Value | undefined, key: string): string | undefined {
  const value = fieldOf(owner, key);
  return value && textAt(file, value);
}
