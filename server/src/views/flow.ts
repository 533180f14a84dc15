// A workflow's steps as they are drawn, on the entrypoint's page and in a Mermaid chart.

import { cached, present } from "../base/collections";
import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { printable, shortened } from "../base/plain-text";
import type { Place } from "../base/text-file";
import type { Entrypoint } from "../model/definitions";
import type { Program } from "../model/program";
import {
  type Branch,
  type BranchStep,
  type LoopStep,
  type NodeStep,
  type RunCall,
  runsSomething,
  type Step,
} from "../model/step";
import { stepsOf } from "../model/steps";
import { type Workflow, workflowName, workflowOf } from "../model/workflows";
import { bare, fieldOf } from "../syntax/value";

export type FlowStep = FlowNode | FlowFork | FlowFrame;

export interface FlowPart {
  /** Made of names and not of positions, so that an edit elsewhere leaves it the same. */
  readonly key: string;
  readonly title: string;
  readonly note?: string | undefined;
  readonly takes?: string | undefined;
  readonly gives?: string | undefined;
}

export interface FlowNode extends FlowPart {
  readonly kind: "node";
  /** Such as `llm`. Unknown for a node that the project does not make with one of SteamHarness's factories. */
  readonly standardName: string | undefined;
}

/** Of a `parallel` step all paths run; of the others, one. */
export interface FlowFork extends FlowPart {
  readonly kind: "branch" | "classifier" | "parallel";
  readonly paths: readonly FlowPath[];
}

export interface FlowPath extends FlowPart {
  readonly steps: readonly FlowStep[];
  /** How it ends, where it does not go on to the step after the fork. */
  readonly exit?: Branch["exit"];
  /** Set where its steps are a function's, so that a `return` among them ends only this path. */
  readonly isCallback?: boolean;
}

export interface FlowFrame extends FlowPart {
  readonly kind: "loop" | "helper" | "workflow";
  /** Empty for one that runs itself, and in a very large flow for one that was drawn before. */
  readonly steps: readonly FlowStep[];
  /** Set for a loop whose steps are a function's, where `return` ends one round and not the loop. */
  readonly isCallback?: boolean;
}

export interface Flow {
  readonly root: FlowFrame;
  /** Where each part is written, by key. */
  readonly places: ReadonlyMap<string, Place>;
}

/** Past this many parts, a nested workflow is drawn only once. Ones that each run the next twice would double at every level. */
const REPEATED_PARTS = 500;

/** Undefined where the entrypoint's `workflow` cannot be found. */
export function flowOf(program: Program, entrypoint: Entrypoint): Flow | undefined {
  const reference = fieldOf(entrypoint.object, "workflow");
  const workflow = workflowOf(program, entrypoint);
  if (!reference || !workflow) return undefined;
  const builder = new FlowBuilder(program);
  const key = builder.keyFor("", "", { file: workflow.file, span: workflow.definition.span });
  const title = workflowName(workflow, excerpt(program.file, bare(reference)));
  return { root: { kind: "workflow", key, title, steps: builder.enter(key, workflow) }, places: builder.places };
}

class FlowBuilder {
  readonly places = new Map<string, Place>();
  private readonly namesakes = new Map<string, number>();
  private readonly read = new Map<Workflow["call"], Step[]>();
  private readonly entered = new Set<Workflow["call"]>();

  constructor(private readonly program: Program) {}

  keyFor(parent: string, name: string, place: Place): string {
    const path = `${parent}/${name}`;
    const earlier = this.namesakes.get(path) ?? 0;
    const key = `${path}#${earlier}`;
    this.namesakes.set(path, earlier + 1);
    this.places.set(key, place);
    return key;
  }

  enter(parent: string, workflow: Workflow): FlowStep[] {
    const { call } = workflow;
    if (this.entered.has(call) || (this.read.has(call) && this.places.size > REPEATED_PARTS)) return [];
    this.entered.add(call);
    const steps = this.sequence(
      parent,
      cached(this.read, call, () => stepsOf(this.program, workflow)),
    );
    this.entered.delete(call);
    return steps;
  }

  private sequence(parent: string, steps: readonly Step[]): FlowStep[] {
    return steps.filter(runsSomething).map((step) => this.step(parent, step));
  }

  private step(parent: string, step: Step): FlowStep {
    const key = this.keyFor(parent, "name" in step ? step.name : step.kind, step.place);
    switch (step.kind) {
      case "node":
        return this.node(key, step);
      case "branch":
        return this.branch(key, step);
      case "loop": {
        const isCallback = step.source !== "for" && step.source !== "while";
        const steps = this.sequence(key, step.children);
        return { kind: "loop", key, ...loopTitle(step), ...dataOf(step.run), steps, isCallback };
      }
      case "helper":
        return { kind: "helper", key, title: step.name, steps: this.sequence(key, step.children) };
      case "parallel": {
        const paths = step.lanes.map((lane): FlowPath => {
          const laneKey = this.keyFor(key, "", step.place);
          return { key: laneKey, title: "", steps: this.sequence(laneKey, lane) };
        });
        return { kind: "parallel", key, title: t("At the same time"), paths };
      }
    }
  }

  private node(key: string, { name, standardName, workflow, run }: NodeStep): FlowStep {
    const part = { key, title: oneLine(name), ...dataOf(run) };
    return workflow
      ? { kind: "workflow", ...part, steps: this.enter(key, workflow) }
      : { kind: "node", ...part, standardName };
  }

  private branch(key: string, step: BranchStep): FlowFork {
    const { branches, decision, run, place } = step;
    const paths = branches.map((branch): FlowPath => {
      const pathKey = this.keyFor(key, "", branch.place);
      const steps = this.sequence(pathKey, branch.children);
      return { key: pathKey, ...pathTitle(step, branch), steps, exit: branch.exit, isCallback: run !== undefined };
    });
    // Where no test holds, the flow goes on although nothing is written for it.
    if (!decision && branches.every(({ kind }) => kind !== "else"))
      paths.push({ key: this.keyFor(key, "", place), title: otherwise(step), steps: [] });
    return { kind: decision ? "classifier" : "branch", key, title: branchTitle(step), ...dataOf(run), paths };
  }
}

function dataOf(run: RunCall | undefined): Pick<FlowPart, "takes" | "gives"> {
  if (!run) return {};
  const { file, input, receiver, returnedBy } = run;
  return {
    takes: input && excerpt(file, input),
    gives: receiver === undefined ? returnedBy && "return" : oneLine(receiver),
  };
}

function loopTitle({ label, items, condition, maxIterations }: LoopStep): Pick<FlowPart, "title" | "note"> {
  const texts = present([
    label,
    items && t("for each item of {0}", expressionOf(items)),
    condition && t("while {0}", expressionOf(condition)),
  ]);
  const [title = t("Loop"), ...notes] = texts;
  if (maxIterations !== undefined) notes.push(t("at most {0} times", maxIterations));
  return { title, note: notes.join(" · ") || undefined };
}

/** A single test is drawn as a question, with the answers on its paths. */
function isYesOrNo({ source, branches }: BranchStep): boolean {
  return (source === "if" || source === "conditional") && branches.every(({ kind }) => kind !== "else-if");
}

function branchTitle(step: BranchStep): string {
  const { source, condition, decision } = step;
  if (source === "catch") return t("Did a step fail?");
  const title = decision?.name ?? (source === "if" && !isYesOrNo(step) ? undefined : condition);
  return title === undefined ? t("Branch") : oneLine(title);
}

function pathTitle(step: BranchStep, branch: Branch): Pick<FlowPart, "title" | "note"> {
  const { kind, label, description } = branch;
  const condition = branch.condition && expressionOf(branch.condition);
  if (label !== undefined && label !== "else") return { title: label, note: description ?? condition };
  if (kind === "else") return { title: otherwise(step), note: description };
  return { title: isYesOrNo(step) || !condition ? t("yes") : condition, note: description };
}

function otherwise(step: BranchStep): string {
  return isYesOrNo(step) || step.source === "catch" ? t("no") : t("otherwise");
}

/** Of a function such as `(row) => row.isLate`, only what it returns. */
function expressionOf(code: string): string {
  return oneLine(code).replace(/^(async )?(\([^()]*\)|\w+) ?=> ?(?=[^ {])/, "");
}

function oneLine(code: string): string {
  return printable(shortened(code.replace(/\s+/g, " ")));
}
