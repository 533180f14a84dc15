import * as fc from "fast-check";
import * as mermaid from "mermaid";
import { expect, test } from "vitest";
import { printable } from "../../server/src/base/plain-text";
import type { FlowStep } from "../../server/src/views/flow";
import { mermaidOf } from "../../server/src/views/mermaid";
import { pageFor } from "../client/pages";
import { single } from "../support/sources";

const NODES = `
const read = steamharness.createFileInputNode({ name: "read-it" });
const write = steamharness.createLLMNode({ name: "write-it" });
const sort = steamharness.createQuestionClassifierNode({
  name: "sort-it",
  categories: [{ name: "bug", description: "Broken" }, { name: "idea", description: "New" }],
});
`;

async function flowFor(body: string, more = "") {
  const head = `${NODES}${more}\nconst flow = steamharness.defineProject({ name: "flow", async run(s, c) { ${body} } });\n`;
  const { flow } = await pageFor(single({}, head.replaceAll("RUN(", "steamharness.runNode(")));
  if (!flow) throw new Error("The workflow was not found.");
  return flow;
}

const sketch = (steps: readonly FlowStep[]): unknown[] =>
  steps.map((step) => {
    if (step.kind === "node") return step.title;
    const inside = "paths" in step ? step.paths.map((path) => [path.title, ...sketch(path.steps)]) : sketch(step.steps);
    return { [`${step.kind} ${step.title}`]: inside };
  });

const EVERYTHING = [
  `const rows = await RUN(read, s.path, c);
  if (rows.empty) return RUN(write, s, c);
  const kind = await RUN(sort, rows, c);
  for (const row of rows) { if (row.bad) { await RUN(write, row, c); break; } await polish(row, c); }
  await Promise.all([RUN(read, s, c), steamharness.runProject(inner, s, c)]);`,
  `const polish = (row, c) => RUN(write, row, c);
  const inner = steamharness.defineProject({ name: "inner", run: (s, c) => RUN(read, s, c) });`,
] as const;

test("a flow has branches with their unwritten paths, cases, loops, helpers and nested workflows", async () => {
  const { steps } = await flowFor(...EVERYTHING);
  expect(sketch(steps)).toEqual([
    "read-it",
    { "branch rows.empty": [["yes", "write-it"], ["no"]] },
    { "classifier sort-it": [["bug"], ["idea"]] },
    {
      "loop for each item of rows": [
        { "branch row.bad": [["yes", "write-it"], ["no"]] },
        { "helper polish": ["write-it"] },
      ],
    },
    {
      "parallel At the same time": [
        ["", "read-it"],
        ["", { "workflow inner": ["read-it"] }],
      ],
    },
  ]);
  expect(steps[0]).toMatchObject({ standardName: "file-input", takes: "s.path", gives: "rows" });
});

test("a workflow that runs itself ends, and thirty that each run the next twice stay small", async () => {
  expect(sketch((await flowFor("await steamharness.runProject(flow, s, c);")).steps)).toEqual([
    { "workflow flow": [] },
  ]);
  const twice = (level: number) => `await steamharness.runProject(w${level}, s, c);`.repeat(2);
  const chain = Array.from(
    { length: 30 },
    (_, level) => `const w${level} = steamharness.defineProject({ async run(s, c) { ${twice(level + 1)} } });`,
  );
  expect(mermaidOf([await flowFor(twice(0), chain.join("\n"))]).length).toBeLessThan(200_000);
});

test("the chart's arrows follow returns and breaks", async () => {
  const chart = mermaidOf([await flowFor(...EVERYTHING)]);
  expect(await mermaid.parse(chart)).toMatchObject({ diagramType: "flowchart-v2" });
  expect(chart).toMatchInlineSnapshot(`
    "flowchart TD
      n0(["flow"])
      n1["read-it<br>file-input<br>s.path → rows"]
      n2{{"rows.empty"}}
      n3["write-it<br>llm<br>s → return"]
      n4{{"sort-it<br>rows → kind"}}
      subgraph n5["for each item of rows"]
        n6("Loop")
        n7{{"row.bad"}}
        n8["write-it<br>llm<br>row"]
        subgraph n9["polish"]
          n10["write-it<br>llm<br>row → return"]
        end
      end
      n13[/"At the same time"\\]
      n14["read-it<br>file-input<br>s"]
      subgraph n15["inner"]
        n16["read-it<br>file-input<br>s → return"]
      end
      n18(["End"])
      n0 --> n1
      n1 --> n2
      n2 -->|"yes"| n3
      n2 -->|"no"| n4
      n4 -->|"bug"| n6
      n4 -->|"idea"| n6
      n6 --> n7
      n7 -->|"yes"| n8
      n7 -->|"no"| n10
      n10 -.-> n6
      n6 -->|"done"| n13
      n8 --> n13
      n13 --> n14
      n13 --> n16
      n14 --> n18
      n16 --> n18
      n3 --> n18
    "
  `);
});

test("Mermaid parses any text, and draws it as it was written", async () => {
  const awkward = fc.constantFrom(
    '"',
    "end",
    "%%{init: {}}%%",
    "a\nb",
    "`b`",
    "<img src=x>",
    "#35;",
    "fa:fa-ban",
    "$$x$$",
    "direction LR",
    "",
    "|",
    "]",
    "style a:#b;",
  );
  const titles = fc.sample(
    fc.array(fc.oneof(awkward, fc.string()), { maxLength: 3 }).map((parts) => parts.join("")),
    { seed: 15, numRuns: 100 },
  );
  for (const title of titles) {
    const node = { kind: "node", key: "", title, standardName: undefined, takes: title } as const;
    const fork = { kind: "branch", key: "", title, paths: [{ key: "", title, steps: [node] }] } as const;
    const chart = mermaidOf([{ title, steps: [{ kind: "helper", key: "", title, steps: [fork] }] }]);
    await mermaid.parse(chart);
    const { svg } = await mermaid.render("chart", chart);
    const drawn = [...svg.matchAll(/<text[^]*?<\/text>/g)].map(([markup]) => textIn(markup));
    const expected = printable(title).replace(/\s/g, "");
    // The start, the frame, the branch and its arrow have it once, and the node twice.
    expect(drawn.join("").replace("End", "")).toBe(expected.repeat(6));
  }
});

const ENTITIES = { quot: '"', apos: "'", "#39": "'", lt: "<", gt: ">", amp: "&" };

function textIn(markup: string) {
  return markup.replace(/<[^>]*>|\s/g, "").replace(/&(.+?);/g, (_, name: keyof typeof ENTITIES) => ENTITIES[name]);
}
