import { expect, test } from "vitest";
import type { Step } from "../../server/src/model/step";
import { stepsOf } from "../../server/src/model/steps";
import { resolveWorkflow } from "../../server/src/model/workflows";
import { fieldOf } from "../../server/src/syntax/value";
import { structureReport } from "../../server/src/views/structure";
import { checked } from "../support/engine";
import { single } from "../support/sources";

const run = (node: string, input = "v") => `workflow.runNode(${node}, ${input})`;

async function projectWith(runCode: string, head = "", files = {}) {
  const source = single({}, `${head}\nconst flow = workflow.defineProject({ name: "flow", ${runCode} });\n`);
  const { workspace, root } = await checked({ "index.ts": source, ...files });
  const [project] = workspace.projects();
  const { program, executor } = project;
  const workflow = resolveWorkflow(program, program.file, fieldOf(executor.entrypoints[0].object, "workflow"));
  const report = JSON.parse(JSON.stringify(structureReport(project, [], root)));
  return { steps: stepsOf(program, workflow), reported: report.entrypoints[0].execution.children };
}

function sketch(steps: readonly Step[]): string {
  const one = (step: Step) => {
    if (step.kind === "node") return step.nodeId;
    if (step.kind === "branch")
      return `${step.source}(${step.branches.map((path) => sketch(path.children)).join("|")})`;
    if (step.kind === "parallel") return `all(${step.lanes.map(sketch).join("|")})`;
    return `${step.kind === "helper" ? step.name : step.source}[${sketch(step.children)}]`;
  };
  return steps.map(one).join(" ");
}

test.each([
  ["an if with no step in it", "if (v.a) { save(); } return v;", "if()"],
  ["a closure that is never called", `const later = () => ${run("a")}; return ${run("b")};`, "b"],
  ["a closure that is called", `const now = () => ${run("a")}; await now();`, "now[a]"],
  ["a function that is called where it stands", `await (async () => ${run("a")})();`, "a"],
  ["the two arms of ?:", `return v ? ${run("a")} : ${run("b")};`, "conditional(a|b)"],
  ["?: with no step", `return ${run("a", "v ? 1 : 2")};`, "a"],
  ["&&", `v && (await ${run("a")});`, "conditional(a)"],
  [
    "a switch",
    `switch (v) { case 1: case 2: return ${run("a")}; case 3: await ${run("b")}; default: await ${run("c")}; }`,
    "switch(a|b c|c)",
  ],
  [
    "loops",
    `for (const x of v) await ${run("a")}; while (v) { await ${run("b")}; } for (;;) save();`,
    "for[a] while[b]",
  ],
  ["a callback", `await Promise.all(v.map((x) => ${run("a")}));`, "each[a]"],
  ["steps at the same time", `await Promise.all([${run("a")}, ${run("b")}]);`, "all(a|b)"],
  ["try", `try { await ${run("a")}; } catch { await ${run("b")}; } finally { await ${run("c")}; }`, "a catch(b) c"],
  ["code that cannot be reached", `if (v) return 1; else throw v; await ${run("a")};`, "if(|)"],
  ["an argument runs first", `return ${run("b", `await ${run("a")}`)};`, "a b"],
  [
    "a helper that calls itself",
    `async function again() { await ${run("a")}; await again(); } await again();`,
    "again[a again[]]",
  ],
])("%s", async (_, body, expected) => {
  expect(sketch((await projectWith(`async run(v) { ${body} }`)).steps)).toBe(expected);
});

test("an anonymous default export is a run like any other", async () => {
  const files = { "run.ts": `export default async function (v) { return ${run("a")}; }` };
  const { reported } = await projectWith("run: body", 'import body from "./run";', files);
  expect(reported).toMatchObject([{ kind: "node", nodeId: "a" }]);
});

test("a parameter hides the helper of its name", async () => {
  const { steps } = await projectWith("run(help) { help(); }", `function help(v) { ${run("a")}; }`);
  expect(steps).toEqual([]);
});

test("functions that each run the next twice do not double the flow or the report", async () => {
  const level = (n: number) =>
    `function f${n}(v, c) { return workflow.runIf(v, c, { branches: [{ run: f${n + 1} }], else: { run: f${n + 1} } }); }`;
  const head = `${Array.from({ length: 40 }, (_, n) => level(n)).join("\n")}\nfunction f40(v) { return ${run("a")}; }`;
  const { steps, reported } = await projectWith("run: f0", head);
  expect(sketch(steps).length).toBeLessThan(5000);
  expect(reported).toMatchObject([{ source: "run-if", branches: [{ children: [] }, { label: "else", children: [] }] }]);
});

test("the report says what each step takes and gives, and leaves helpers out", async () => {
  const { reported } = await projectWith(
    `async run(v) { const kind = await ${run("sorter")}; await help(); await ${run("b", "{ kind, n: -1 }")}; return ${run("c", "kind")}; }`,
    `const sorter = workflow.createQuestionClassifierNode({ categories: [{ name: "x", description: "X" }] });
     const help = () => ${run("hidden")};`,
  );
  const object = { kind: { kind: "variable", name: "kind" }, n: { kind: "expression", source: "-1" } };
  expect(reported).toMatchObject([
    {
      source: "question-classifier",
      condition: "kind",
      branches: [{ kind: "case", value: "x", condition: 'kind === "x"' }],
    },
    {
      input: { kind: "value", value: { kind: "object", value: object } },
      output: { kind: "expression", source: "unused" },
    },
    { input: { kind: "node-output", nodeId: "sorter", variable: "kind" }, output: { kind: "workflow-output" } },
  ]);
});

test("a chain of thousands of operators is read without running out of stack", async () => {
  const { steps } = await projectWith(`run(v) { const sum = ${"v + ".repeat(20_000)}1; return ${run("a")}; }`);
  expect(sketch(steps)).toBe("a");
});
