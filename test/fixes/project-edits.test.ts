import { expect, test } from "vitest";
import { textAt } from "../../server/src/base/text-file";
import { applyEdits } from "../../server/src/edits/edit";
import { createManifest, upgradeProject } from "../../server/src/ide/project-edits";
import { asFiles, checked, type Sources } from "../support/engine";
import { edited } from "../support/rule-cases";
import { single } from "../support/sources";

const OLD = single().replace("defineProject", "defineWorkflow");
const CURRENT = single().replaceAll("workflow.", "steamharness.");
const BOT = 'export default steamharness.defineBot({ engine: "agent" });';

async function projectIn(sources: Sources, name: string) {
  const { workspace, root, nameOf } = await checked(sources);
  const [project] = workspace.projectsIn(`${root}/${name}`);
  if (!project) throw new Error(`${name} has no project.`);
  return { project, all: workspace.projects(), nameOf };
}

async function upgraded(other: string) {
  const sources = { "index.ts": `import "./other";\n${OLD}`, "other.ts": other };
  const { project, all, nameOf } = await projectIn(sources, "index.ts");
  const outcome = await upgradeProject(project, all);
  if ("refusal" in outcome) return outcome;
  const after = edited(asFiles(sources), outcome.edits, nameOf);
  expect(after["index.ts"]).toBe(`import "./other";\n${CURRENT}`);
  return { text: after["other.ts"], left: outcome.left.map(({ file, span }) => textAt(file, span)) };
}

test.each([
  [
    "throw new workflow.WorkflowError(workflow!.isApp); // workflow.isApp",
    "throw new steamharness.HarnessError(steamharness!.isDesktop); // workflow.isApp",
  ],
  [
    "declare const workflow: Api; workflow.log({ workflow });",
    "declare const steamharness: Api; steamharness.log({ workflow: steamharness });",
  ],
  [
    "declare const workflow: A, steamharness: A; workflow.log();",
    "declare const workflow: A, steamharness: A; steamharness.log();",
  ],
  [
    "const workflow = (globalThis as { workflow: Api }).workflow; workflow.runNode(a);",
    "const steamharness = (globalThis as { steamharness: Api }).steamharness; steamharness.runNode(a);",
  ],
  [
    "const { workflow } = globalThis; workflow.runNode(a);",
    "const { steamharness } = globalThis; steamharness.runNode(a);",
  ],
  ["export const { workflow } = globalThis;", "export const { steamharness: workflow } = globalThis;"],
  [
    'import { workflow } from "./shim"; workflow.runWorkflow(a);',
    'import { workflow as steamharness } from "./shim"; steamharness.runProject(a);',
  ],
  [
    "const { runWorkflow } = workflow; globalThis.workflow.isApp;",
    "const { runProject: runWorkflow } = steamharness; globalThis.steamharness.isDesktop;",
  ],
  [
    "const workflow = steamharness.defineWorkflow({}); workflow.run();",
    "const workflow = steamharness.defineProject({}); workflow.run();",
  ],
  [
    'import type { WorkflowExecutorResult } from "steamharness"; interface O extends WorkflowExecutorResult {}',
    'import type { ExecutorResult } from "steamharness"; interface O extends ExecutorResult {}',
  ],
  [
    'import { WorkflowParamDefinition } from "steamharness"; type ParamDefinition = WorkflowParamDefinition;',
    'import { ParamDefinition as WorkflowParamDefinition } from "steamharness"; type ParamDefinition = WorkflowParamDefinition;',
  ],
])("upgrade: %s", async (before, text) => {
  expect(await upgraded(before)).toEqual({ text, left: [] });
});

test.each([
  ["workflow.isWeb; workflow.defineAgentConversationExecutor({});", ["isWeb", "defineAgentConversationExecutor"]],
  ['workflow.getEnv("A");', ["getConfig"]],
  ['f(result.workflowId, "workflow_execution");', ["workflowId", '"workflow_execution"']],
  ['import type { WorkflowContext } from "steamharness";', ["WorkflowContext"]],
  ["const workflow = steamharness; workflow.runNode(a);", ["workflow"]],
])("the upgrade lists what is left in %s", async (before, left) => {
  expect(await upgraded(before)).toMatchObject({ left });
});

test("one damaged file stops the whole upgrade", async () => {
  expect(await upgraded("workflow.runNode(")).toEqual({
    refusal: expect.stringContaining("other.ts was left as it is"),
  });
});

async function registered(sources: Record<string, string>, name = "index.ts") {
  const { project, all, nameOf } = await projectIn(sources, name);
  const outcome = createManifest(project, all);
  if ("refusal" in outcome) return outcome.refusal;
  const text = applyEdits(outcome.edit.file.text, [outcome.edit]);
  const after = await checked({ ...sources, [nameOf(outcome.edit.file.id)]: text });
  expect(after.findings.map(({ message }) => message)).toEqual([]);
  return text;
}

test("a new manifest takes its name and version from the package", async () => {
  const sources = { "package.json": '{ "name": "账单", "version": "1.2.3-beta" }', "src/index.ts": CURRENT };
  expect(JSON.parse(await registered(sources, "src/index.ts"))).toEqual({
    id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
    name: "账单",
    version: "1.2.3",
    defaultEntry: "main",
    entries: [{ entryId: "main", root: ".", type: "workflow", name: "账单", entry: "src/index.ts" }],
  });
});

test("each executor of the package gets an entry, with an id that is allowed", async () => {
  const sources = {
    "index.ts": CURRENT,
    "reports/index.ts": BOT,
    "other/package.json": "{}",
    "other/index.ts": CURRENT,
  };
  expect(JSON.parse(await registered(sources)).entries).toMatchObject([
    { entryId: "main", type: "workflow", entry: "index.ts" },
    { entryId: "reports-entry", type: "bot", entry: "reports/index.ts" },
  ]);
});

test("the id and name that package.json gave an entry carry over", async () => {
  const old = { steamHarness: { entries: [{ entryId: "bills", root: ".", name: "Bills", entry: "./index.ts" }] } };
  const { entries } = JSON.parse(await registered({ "package.json": JSON.stringify(old), "index.ts": CURRENT }));
  expect(entries).toMatchObject([{ entryId: "bills", name: "Bills", entry: "index.ts" }]);
});

const entryFor = (entryId: string, name: string, entry: string) => ({
  entryId,
  root: ".",
  type: "workflow",
  name,
  entry,
});
const manifestOf = (...entries: object[]) =>
  JSON.stringify(
    { id: "3f2b8c1e-5d4a-4b6f-9a7c-1e2d3c4b5a69", name: "A", version: "1.0.0", defaultEntry: "main", entries },
    null,
    "\t",
  ).replaceAll("\n", "\r\n");

test("a manifest that exists gains an entry, in its own layout", async () => {
  const first = entryFor("main", "A", "a.ts");
  expect(await registered({ "steamharness.json": manifestOf(first), "a.ts": CURRENT, "index.ts": CURRENT })).toBe(
    manifestOf(first, entryFor("main-2", "Main 2", "index.ts")),
  );
});

test("a bot is registered without the workflow that a misspelt entry may mean", async () => {
  const sources = {
    "steamharness.json": manifestOf(entryFor("main", "A", "mian.ts")),
    "main.ts": CURRENT,
    "index.ts": BOT,
  };
  const { project, all } = await projectIn(sources, "index.ts");
  const outcome = createManifest(project, all);
  expect("edit" in outcome && outcome.edit.text.match(/\w+\.ts/g)).toEqual(["index.ts"]);
});

test.each([
  [{ "steamharness.json": manifestOf(entryFor("main", "A", "index.ts")), "index.ts": CURRENT }, "already lists"],
  [
    { "steamharness.json": manifestOf(entryFor("main", "A", "indx.ts")), "index.ts": CURRENT },
    '"indx.ts" does not exist',
  ],
  [{ "steamharness.json": '{ "entries": [', "index.ts": CURRENT }, "syntax error"],
  [{ "index.ts": 'export default steamharness.defineExecutor({ projectType: "conversation" });' }, "write it as a bot"],
  [{ "index.ts": CURRENT + BOT }, "one executor for each file"],
])("no manifest is written: %#", async (sources, refusal) => {
  expect(await registered(sources)).toContain(refusal);
});
