import { expect, test } from "vitest";
import { cli } from "../support/cli";
import { entry, executor, FLOW, single, withParams } from "../support/sources";
import { folderWith } from "../support/temporary";

function structure(files: Record<string, string>, ...args: string[]) {
  const { status, stdout, stderr } = cli(folderWith(files), ["structure", ...args]);
  return { status, stderr, ...JSON.parse(stdout || "{}") };
}

test.each([
  ["billing", 0],
  ["support-desk", 1],
])("the report of the example %s", async (name, status) => {
  const result = cli("examples", ["structure", name]);
  await expect(result.stdout).toMatchFileSnapshot(`${name}.expected.json`);
  expect(result.status).toBe(status);
});

test("selecting means one entrypoint, and a blank means the default", () => {
  const files = { "index.ts": executor([entry({ id: '"other"' }), entry()]) };
  expect(structure(files, "--entrypoint", "other")).toMatchObject({ status: 0, entrypoints: [{ id: "other" }] });
  expect(structure(files, "--entrypoint", " ")).toMatchObject({ status: 0, entrypoints: [{ id: "main" }] });
  expect(structure(files, "--entrypoint", "x")).toMatchObject({
    status: 1,
    error: { type: "input_validation", metadata: { defaultEntrypoint: "main", allowedEntrypoints: ["other", "main"] } },
  });
});

test("a conversation has no entrypoints, and refuses a selection", () => {
  const files = { "index.ts": `${FLOW}workflow.defineExecutor({ projectType: "conversation", workflow: flow });` };
  expect(Object.keys(structure(files))).toEqual([
    "status",
    "stderr",
    "projectType",
    "projectName",
    "execution",
    "diagnostics",
  ]);
  expect(structure(files, "--entrypoint", "main")).toMatchObject({ status: 1, error: { type: "input_validation" } });
});

test("of several projects, the entry or the default entry picks one", () => {
  const sources = { "a.ts": single({ title: '"A"' }), "b.ts": single({ title: '"B"' }) };
  const manifest =
    '{ "defaultEntry": "b", "entries": [{ "entryId": "a", "entry": "a.ts" }, { "entryId": "b", "entry": "b.ts" }] }';
  const files = { ...sources, "steamharness.json": manifest };
  expect(structure(files).entrypoints).toMatchObject([{ title: "B" }]);
  expect(structure(files, "--entry", "a").entrypoints).toMatchObject([{ title: "A" }]);
  expect(structure(files, "--entry", "c")).toMatchObject({ status: 1, error: { type: "input_validation" } });
  expect(structure(sources)).toMatchObject({ status: 2, stderr: expect.stringContaining("a.ts, b.ts") });
});

test("hidden fields and emptied actions are not in the layout", () => {
  const action = (id: string, fields: string) => `{ kind: "auxiliary", id: "${id}", label: "L", fields: [${fields}] }`;
  const source = withParams(
    action("a", '{ name: "x", visible: false }'),
    action("b", '{ name: "y" }, { name: "z", visible: false }'),
  );
  const [{ params, paramLayout }] = structure({ "index.ts": source }).entrypoints;
  expect(params.map(({ name, panel }: Record<string, string>) => `${name} ${panel}`)).toEqual([
    "x auxiliary",
    "y auxiliary",
    "z auxiliary",
  ]);
  expect(paramLayout).toEqual({ actions: [{ kind: "auxiliary", id: "b", label: "L", params: ["y"] }] });
});

test("steps follow else-if chains, a run given by name, and one that runs itself", () => {
  const head = `const flow = workflow.defineProject({ run: again });
    async function again(s, c) {
      if (await workflow.runStreamNode(workflow.createLLMStreamNode())) return;
      else if (s.more) await workflow.runWhile(s, c, { name: "More", run: again });
    }\n`;
  const [{ projectName, execution }] = structure({ "index.ts": single({}, head) }).entrypoints;
  expect(projectName).toBe("flow");
  expect(execution.children).toMatchObject([
    {
      source: "if",
      branches: [
        { kind: "if" },
        { kind: "else-if", condition: "s.more", children: [{ source: "run-while", label: "More", children: [] }] },
      ],
    },
  ]);
});
