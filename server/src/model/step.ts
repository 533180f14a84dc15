// What a workflow does when it runs.

import type { Place } from "../base/text-file";
import type { CodeOf } from "../syntax/body";
import type { SourceFile } from "../syntax/file";
import type { ApiCall, Value } from "../syntax/value";
import type { Workflow } from "./workflows";

export type Step = NodeStep | BranchStep | LoopStep | ParallelStep | HelperStep;

interface Placed {
  readonly place: Place;
  /** It stands where SteamHarness's structure report does not look: in a helper, a callback, a condition or an argument. */
  readonly unreported?: boolean;
}

/** One call of `runNode`, `runIf` and their like. */
export interface RunCall {
  readonly file: SourceFile;
  readonly call: ApiCall;
  readonly input: Value | undefined;
  /** The variable or pattern that takes the result, as written. */
  readonly receiver: string | undefined;
  /** Whether a `return` statement, or an arrow with no block, returns the result. */
  readonly returnedBy: "statement" | "arrow" | undefined;
}

export interface NodeStep extends Placed {
  readonly kind: "node";
  readonly run: RunCall;
  /** The first argument, as written. */
  readonly nodeId: string;
  /** The node's or the workflow's own name, where it is known. Otherwise the same as `nodeId`. */
  readonly name: string;
  readonly standardName: string | undefined;
  /** What `runProject` runs. Its steps are read when they are wanted, with `stepsOf`. */
  readonly workflow: Workflow | undefined;
}

export interface BranchStep extends Placed {
  readonly kind: "branch";
  /** `conditional` is `?:`, `&&`, `||` or `??`. A `catch` has one path, taken if a step before it throws. */
  readonly source: "if" | "conditional" | "switch" | "catch" | "run-if" | "question-classifier";
  /** The first test, what is switched on, the name of a `runIf`, or the variable that takes a classifier's answer. */
  readonly condition: string | undefined;
  readonly branches: readonly Branch[];
  readonly run?: RunCall;
  /** The classifier that decides. */
  readonly decision?: NodeStep;
}

export interface Branch {
  readonly kind: "if" | "else-if" | "else" | "case";
  readonly value?: string | undefined;
  readonly label?: string | undefined;
  readonly description?: string | undefined;
  readonly condition?: string | undefined;
  /** How the path ends, where it does not go on to the step after the branch. */
  readonly exit?: CodeOf<"exit">["form"] | undefined;
  readonly children: readonly Step[];
  readonly place: Place;
}

export interface LoopStep extends Placed {
  readonly kind: "loop";
  /** `each` is the callback of `map`, `forEach` and their like. */
  readonly source: "run-for" | "run-while" | "for" | "while" | "each";
  readonly label?: string | undefined;
  readonly items?: string | undefined;
  readonly condition?: string | undefined;
  readonly maxIterations?: number | undefined;
  readonly run?: RunCall;
  readonly children: readonly Step[];
}

/** `Promise.all([…])` and its like, with a lane for each element that holds a step. */
export interface ParallelStep extends Placed {
  readonly kind: "parallel";
  readonly lanes: readonly (readonly Step[])[];
}

/** A call of one of the project's own functions that holds steps. */
export interface HelperStep extends Placed {
  readonly kind: "helper";
  readonly name: string;
  readonly definition: Place;
  /** Empty for a call of itself, and in a large flow for a helper that came before. */
  readonly children: readonly Step[];
}

/** Whether it runs anything. A plain `if` is a step even where it does not. */
export function runsSomething(step: Step): boolean {
  return (
    step.kind !== "branch" || step.source !== "if" || step.branches.some(({ children }) => children.some(runsSomething))
  );
}
