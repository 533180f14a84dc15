import { present } from "../base/collections";
import { t } from "../base/messages";
import { printable } from "../base/plain-text";
import type { FlowFork, FlowFrame, FlowPart, FlowStep } from "./flow";

/** An arrow that waits for the next box to point at. */
interface LooseEnd {
  readonly from: string;
  readonly label?: string | undefined;
}

/** Where `return`, `break` and `continue` lead: each list gathers the arrows that leave that way. */
type Exits = Readonly<Record<"return" | "break" | "continue", LooseEnd[]>>;

/** One flowchart, in which each flow starts at a box with its title. */
export function mermaidOf(flows: readonly { readonly title: string; readonly steps: readonly FlowStep[] }[]): string {
  const chart = new Chart();
  for (const { title, steps } of flows) {
    const ends = chart.body(steps, [{ from: chart.box("([", [title], "])", []) }]);
    if (steps.length > 0 && ends.length > 0) chart.box("([", [t("End")], "])", ends);
  }
  return chart.toString();
}

class Chart {
  private readonly boxes: string[] = [];
  /** Written after the boxes, since Mermaid moves a box into any subgraph that mentions it. */
  private readonly arrows: string[] = [];
  private indent = "  ";

  toString(): string {
    return `${["flowchart TD", ...this.boxes, ...this.arrows].join("\n")}\n`;
  }

  box(open: string, lines: readonly (string | undefined)[], close: string, from: readonly LooseEnd[]): string {
    const id = `n${this.boxes.length}`;
    this.boxes.push(`${this.indent}${id}${open}${labelOf(lines)}${close}`);
    this.connect(from, "-->", id);
    return id;
  }

  /** The steps of a function, which `return` leaves. */
  body(steps: readonly FlowStep[], from: readonly LooseEnd[]): LooseEnd[] {
    const returned: LooseEnd[] = [];
    return [...this.sequence(steps, from, { return: returned, break: returned, continue: returned }), ...returned];
  }

  private connect(from: readonly LooseEnd[], arrow: string, to: string): void {
    for (const { from: id, label } of from)
      this.arrows.push(`  ${id} ${arrow}${label ? `|${labelOf([label])}|` : ""} ${to}`);
  }

  private sequence(steps: readonly FlowStep[], from: readonly LooseEnd[], exits: Exits): readonly LooseEnd[] {
    return steps.reduce((ends, step) => this.step(step, ends, exits), from);
  }

  private step(step: FlowStep, from: readonly LooseEnd[], exits: Exits): readonly LooseEnd[] {
    if (step.kind === "node")
      return [{ from: this.box("[", [step.title, step.standardName, dataOf(step)], "]", from) }];
    if ("paths" in step) return this.fork(step, from, exits);
    if (step.steps.length === 0) return [{ from: this.box("[[", [step.title, dataOf(step)], "]]", from) }];
    return this.subgraph(step, () =>
      step.kind === "loop" ? this.loop(step, from, exits) : this.body(step.steps, from),
    );
  }

  private fork(fork: FlowFork, from: readonly LooseEnd[], exits: Exits): LooseEnd[] {
    const [open, close] = fork.kind === "parallel" ? ["[/", "\\]"] : ["{{", "}}"];
    const id = this.box(open, [fork.title, dataOf(fork)], close, from);
    return fork.paths.flatMap(({ title, steps, exit, isCallback }) => {
      const start = [{ from: id, label: title }];
      const ends = isCallback ? this.body(steps, start) : this.sequence(steps, start, exits);
      if (exit === "throw") this.box("([", [exit], "])", ends);
      else if (exit) exits[exit].push(...ends);
      return exit ? [] : ends;
    });
  }

  private loop(loop: FlowFrame, from: readonly LooseEnd[], exits: Exits): LooseEnd[] {
    const head = this.box("(", [loop.note ?? t("Loop"), dataOf(loop)], ")", from);
    const next: LooseEnd[] = [];
    const inner: Exits = { return: loop.isCallback ? next : exits.return, break: [], continue: next };
    this.connect([...this.sequence(loop.steps, [{ from: head }], inner), ...next], "-.->", head);
    return [{ from: head, label: t("done") }, ...inner.break];
  }

  private subgraph({ title }: FlowFrame, drawContent: () => LooseEnd[]): LooseEnd[] {
    const { indent } = this;
    this.boxes.push(`${indent}subgraph n${this.boxes.length}[${labelOf([title])}]`);
    this.indent += "  ";
    const ends = drawContent();
    this.indent = indent;
    this.boxes.push(`${indent}end`);
    return ends;
  }
}

function dataOf({ takes, gives }: FlowPart): string | undefined {
  return gives === undefined ? takes : `${takes ?? ""} → ${gives}`;
}

/** Mermaid reads Markdown, HTML, icons, formulas and directives even between quotes, so punctuation goes as entity codes. */
function labelOf(lines: readonly (string | undefined)[]): string {
  const escaped = present(lines).map((line) =>
    printable(line).replace(/[!-'*+:-@[-`{-~]|^[-\d\s]|(?<=direction)\s/g, (mark) => `#${mark.charCodeAt(0)};`),
  );
  return `"${escaped.join("<br>") || " "}"`;
}
