import { memoized } from "../base/collections";
import { MAX_NESTING } from "../base/limits";
import { byStart, firstFrom, type Span } from "../base/span";
import { type Place, textAt } from "../base/text-file";
import { resolveName } from "../resolve/bindings";
import type { Conditional } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, bare, fieldOf, itemsOf, textOf, type Value } from "../syntax/value";
import { resolveNode } from "./nodes";
import type { Program } from "./program";
import { resolveWorkflow, type Workflow, workflowName } from "./workflows";

export type Step = { readonly place: Place } & (
  | { readonly kind: "node"; readonly callee: string; readonly nodeId: string; readonly standardName?: string }
  | { readonly kind: "branch"; readonly source: "if" | "run-if"; readonly branches: readonly Branch[] }
  | {
      readonly kind: "loop";
      readonly source: "run-for" | "run-while";
      readonly label?: string;
      readonly children: readonly Step[];
    }
);

export interface Branch {
  readonly kind: "if" | "else-if" | "else";
  readonly label?: string;
  readonly condition?: string;
  readonly children: readonly Step[];
  readonly place: Place;
}

const NODE_CALLS = new Set(["runNode", "runStreamNode", "runProject", "runWorkflow"]);
const CONTROL_CALLS = new Set(["runIf", "runFor", "runWhile"]);

const landmarksOf = memoized(({ facts }: SourceFile): (ApiCall | Conditional)[] => {
  const calls = facts.calls.filter(({ name }) => NODE_CALLS.has(name) || CONTROL_CALLS.has(name));
  return [...calls, ...facts.conditionals].toSorted(byStart);
});

/** What a workflow's `run` does, as written. Calls of the author's own helpers are not followed. */
export function stepsOf(program: Program, { file, call }: Workflow): Step[] {
  return new StepReader(program, file, []).run(call.args[0]);
}

class StepReader {
  constructor(
    private readonly program: Program,
    private readonly file: SourceFile,
    /** The functions being read, so that one which runs itself ends. */
    private readonly entered: readonly Value[],
  ) {}

  /** The steps of the `run` in `owner`: a function, or the name of one. */
  run(owner: Value | undefined): Step[] {
    const run = fieldOf(owner, "run");
    if (run?.kind !== "name") return run ? this.within(run) : [];
    const found = resolveName(this.program.modules, this.file, run);
    const body = found.kind === "found" ? found.definition.value : undefined;
    if (found.kind !== "found" || !body || this.entered.includes(body) || this.entered.length >= MAX_NESTING) return [];
    return new StepReader(this.program, found.file, [...this.entered, body]).within(body);
  }

  private within({ start, end }: Span): Step[] {
    const landmarks = landmarksOf(this.file);
    const steps: Step[][] = [];
    let next = landmarks[firstFrom(landmarks, start)];
    for (; next && next.start < end; next = landmarks[firstFrom(landmarks, next.end)]) {
      steps.push("arms" in next ? this.conditional(next) : this.call(next));
    }
    return steps.flat();
  }

  private conditional(statement: Conditional): Step[] {
    const branches = statement.arms.map(({ condition, body }, index): Branch => ({
      kind: condition ? armKind(index) : "else",
      condition: condition && textAt(this.file, condition),
      children: this.within(body),
      place: this.place(condition ?? body),
    }));
    const tested = statement.arms.flatMap(({ condition }) => (condition ? this.within(condition) : []));
    return [...tested, { kind: "branch", source: "if", branches, place: this.place(statement) }];
  }

  private call(call: ApiCall): Step[] {
    const place = this.place(call);
    if (NODE_CALLS.has(call.name)) {
      const inputs = call.args.filter((value) => value.kind !== "dynamic" || value.form !== "function");
      return [
        ...inputs.flatMap((input) => this.within(input)),
        { kind: "node", callee: call.name, ...this.target(call), place },
      ];
    }
    const options = call.args.at(-1);
    if (call.name === "runIf") return [{ kind: "branch", source: "run-if", branches: this.branches(options), place }];
    const source = call.name === "runFor" ? "run-for" : "run-while";
    return [{ kind: "loop", source, label: textOf(options, "name"), children: this.run(options), place }];
  }

  private target({ args: [value] }: ApiCall): { nodeId: string; standardName?: string } {
    const written = value ? textAt(this.file, bare(value)) : "";
    const workflow = resolveWorkflow(this.program, this.file, value);
    if (workflow) return { nodeId: workflowName(workflow, written) };
    const node = resolveNode(this.program, this.file, value);
    return { nodeId: node?.name ?? written, standardName: node?.standardName };
  }

  private branches(options: Value | undefined): Branch[] {
    const branch = (kind: Branch["kind"], value: Value): Branch => {
      const condition = fieldOf(value, "condition");
      return {
        kind,
        label: textOf(value, "label"),
        condition: condition && textAt(this.file, condition),
        children: this.run(value),
        place: this.place(value),
      };
    };
    const otherwise = fieldOf(options, "else");
    const tested = itemsOf(fieldOf(options, "branches")).map((value, index) => branch(armKind(index), value));
    return otherwise ? [...tested, branch("else", otherwise)] : tested;
  }

  private place(span: Span): Place {
    return { file: this.file, span };
  }
}

function armKind(index: number): Branch["kind"] {
  return index === 0 ? "if" : "else-if";
}
