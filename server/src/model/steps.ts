import { excerpt } from "../base/excerpt";
import { MAX_NESTING } from "../base/limits";
import { firstFrom, type Span } from "../base/span";
import { type Place, textAt } from "../base/text-file";
import { type Callable, functionBehind, functionCalledBy } from "../resolve/values";
import { RUN_CALLS } from "../sdk/api";
import { type Code, type CodeOf, type FunctionCode, partsOf } from "../syntax/body";
import { exitOf, pathsOf, reachableParts } from "../syntax/control";
import type { SourceFile } from "../syntax/file";
import { fieldOf, type Value } from "../syntax/value";
import type { Program } from "./program";
import { armKind, runStep } from "./run-calls";
import { type Branch, type BranchStep, runsSomething, type Step } from "./step";
import type { Workflow } from "./workflows";

/** Past this many calls, a helper is read only once. Helpers that each call the next twice would double at every level. */
const REPEATED_CALLS = 100;

const EACH_METHODS = new Set(["map", "flatMap", "forEach", "reduce", "filter", "some", "every", "find"]);
const PARALLEL_METHODS = new Set(["all", "allSettled", "race", "any"]);

/** What a workflow's `run` does, with the project's own helpers followed. */
export function stepsOf(program: Program, { file, call }: Workflow): Step[] {
  const run = functionBehind(program.modules, file, fieldOf(call.args[0], "run"));
  return run ? new StepReader(program).enter(run) : [];
}

class StepReader {
  /** The functions being read. */
  private readonly entered = new Set<FunctionCode>();
  /** For each helper that was read, whether it holds steps. */
  private readonly helpers = new Map<FunctionCode, boolean>();
  private calls = 0;
  private depth = 0;

  constructor(private readonly program: Program) {}

  enter({ file, code }: Callable): Step[] {
    this.entered.add(code);
    const steps = this.read(file, code.body);
    this.entered.delete(code);
    return steps;
  }

  private read(file: SourceFile, code: Code | undefined): Step[] {
    if (!code || this.depth > 4 * MAX_NESTING) return [];
    this.depth++;
    const steps = this.translate(file, code);
    this.depth--;
    return steps;
  }

  private translate(file: SourceFile, code: Code): Step[] {
    switch (code.kind) {
      case "function":
        return [];
      case "call":
        return this.call(file, code);
      case "choice":
        return this.choice(file, code);
      case "loop":
        return this.loop(file, code);
      case "logic": {
        const test = textAt(file, code.left);
        const condition = { "&&": test, "||": `!(${test})`, "??": `${test} == null` }[code.operator];
        return [...this.read(file, code.left), ...this.optional(file, "conditional", condition, code.right)];
      }
      case "try":
        return [
          ...this.read(file, code.body),
          ...this.optional(file, "catch", undefined, code.handler),
          ...this.read(file, code.finalizer),
        ];
      default:
        return reachableParts(code).flatMap((part) => this.read(file, part));
    }
  }

  private optional(
    file: SourceFile,
    source: BranchStep["source"],
    condition: string | undefined,
    code: Code | undefined,
  ): Step[] {
    const children = this.read(file, code);
    if (!code || !children.some(runsSomething)) return children;
    const place = { file, span: code };
    return [
      {
        kind: "branch",
        source,
        condition,
        branches: [{ kind: "if", condition, exit: exitOf(code), children, place }],
        place,
      },
    ];
  }

  private choice(file: SourceFile, code: CodeOf<"choice">): Step[] {
    const { form, subject, arms } = code;
    const decider = subject ?? arms[0]?.test;
    const before = this.read(file, decider);
    const branches = pathsOf(code).map(({ arm, tests, bodies }, index): Branch => {
      const condition = tests.length > 0 ? tests.map((test) => textAt(file, test)).join(", ") : undefined;
      const tested = arm.test === decider ? [] : unreported(this.read(file, arm.test));
      const exit = exitOf(bodies.at(-1));
      return {
        kind: !arm.test ? "else" : form === "switch" ? "case" : armKind(index),
        condition,
        exit: form === "switch" && exit === "break" ? undefined : exit,
        children: [...tested, ...bodies.flatMap((body) => this.read(file, body))],
        place: { file, span: arm },
      };
    });
    const children = branches.flatMap((branch) => branch.children);
    if (form !== "if" && !children.some(runsSomething)) return [...before, ...children];
    const branch: Step = {
      kind: "branch",
      source: form,
      condition: decider && textAt(file, decider),
      branches,
      place: { file, span: code },
    };
    return [...(form === "if" ? unreported(before) : before), branch];
  }

  private loop(file: SourceFile, code: CodeOf<"loop">): Step[] {
    const { form, head, test, body } = code;
    const before = this.read(file, head);
    const children = [test, ...body].flatMap((part) => this.read(file, part));
    if (!children.some(runsSomething)) return [...before, ...children];
    const [items, condition] = test ? [undefined, textAt(file, test)] : [head && textAt(file, head), undefined];
    return [...before, { kind: "loop", source: form, items, condition, children, place: { file, span: code } }];
  }

  private call(file: SourceFile, code: CodeOf<"call">): Step[] {
    const { api, callee, args } = code;
    const place = { file, span: code };
    const method = callee.kind === "read" && callee.key.kind === "text" ? callee.key.text : "";
    const [list] = args;
    if (PARALLEL_METHODS.has(method) && list?.kind === "array" && textAt(file, callee).startsWith("Promise")) {
      const lanes = list.parts.map((part) => this.read(file, part)).filter((lane) => lane.length > 0);
      return lanes.length > 1 ? [{ kind: "parallel", lanes, place }] : lanes.flat();
    }
    const before = partsOf(code).flatMap((part) => this.read(file, part));
    if (api) {
      const step = runStep(this.program, file, code, (owner) => this.runOf(file, owner));
      this.calls += Number(step !== undefined);
      return step ? [...unreported(before), step] : before;
    }
    const callbacks = args.flatMap((argument) => this.callback(file, argument));
    const each: Step[] =
      callee.kind === "read" && EACH_METHODS.has(method) && callbacks.length > 0
        ? [{ kind: "loop", source: "each", items: textAt(file, callee.object), children: callbacks, place }]
        : callbacks;
    const helper = this.helper(functionCalledBy(this.program.modules, file, callee), { file, span: callee });
    return [...before, ...unreported([...helper, ...each])];
  }

  /** A function that is handed to a call is taken to be run by it. */
  private callback(file: SourceFile, code: Code): Step[] {
    if (code.kind !== "function")
      return this.helper(functionCalledBy(this.program.modules, file, code), { file, span: code });
    const steps = this.enter({ file, code });
    return steps.some(runsSomething) ? steps : [];
  }

  /** The steps of the `run` in the options of `runIf` or of a loop. */
  private runOf(file: SourceFile, owner: Value | undefined): Step[] {
    const value = fieldOf(owner, "run");
    const run = functionBehind(this.program.modules, file, value);
    if (!value || !run) return [];
    return value.kind === "name" ? unreported(this.helper(run, { file, span: value })) : this.enter(run);
  }

  private helper(callable: Callable | undefined, place: Place): Step[] {
    if (!callable) return [];
    const { file, code } = callable;
    const known = this.helpers.get(code);
    if (known === false) return [];
    const name = place.span === code ? "" : excerpt(place.file, place.span);
    const step = { kind: "helper", name, definition: { file, span: code }, place } as const;
    if (this.entered.has(code)) return holdsRunCall(file, code) ? [{ ...step, children: [] }] : [];
    if (known && this.calls++ > REPEATED_CALLS) return [{ ...step, children: [] }];
    const children = this.enter(callable);
    const holdsSteps = children.some(runsSomething);
    this.helpers.set(code, holdsSteps);
    return !holdsSteps ? [] : name === "" ? children : [{ ...step, children }];
  }
}

function unreported(steps: readonly Step[]): Step[] {
  return steps.map((step) => ({ ...step, unreported: true }));
}

function holdsRunCall({ facts: { calls } }: SourceFile, { start, end }: Span): boolean {
  return calls.slice(firstFrom(calls, start), firstFrom(calls, end)).some(({ name }) => RUN_CALLS.has(name));
}
