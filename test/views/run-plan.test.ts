import { expect, test } from "vitest";
import { type Answers, runArguments } from "../../client/src/run/arguments";
import { planRun } from "../../server/src/views/run-plan";
import { checked, type Sources } from "../support/engine";
import { single, withParams } from "../support/sources";

async function plan(sources: Sources) {
  const { workspace, root } = await checked(sources);
  const [project] = workspace.projects();
  if (!project) throw new Error("No project was found.");
  return { root, ...planRun(project, undefined) };
}

test("positionals keep their places, and what is fixed, hidden or unanswered is not passed", async () => {
  const positional = (name: string) => `{ name: "${name}", flag: "--${name}", type: "positional" }`;
  const others = [
    '{ name: "s", shortFlag: "-s" }',
    '{ name: "e", flag: "--e" }',
    '{ name: "h", visible: false }',
    '{ name: "f", fixedValue: "1" }',
    '{ name: "d", flag: D }',
  ];
  const planned = await plan(withParams(...others, ...["a", "b", "c"].map(positional)));
  const answers: Answers = [
    ["b", ["2"]],
    ["s", [""]],
    ["e", []],
    ["h", ["x"]],
    ["f", ["x"]],
  ];
  expect(runArguments(planned, undefined, answers)).toEqual([
    "run",
    planned.root,
    "--entrypoint",
    "main",
    "--",
    "",
    "2",
    "-s",
    "",
  ]);
  expect(planned.unreadable).toEqual(["d"]);
});

test("a child entry runs from the root manifest's folder, and entries that share a file are all offered", async () => {
  const planned = await plan({
    "steamharness.json":
      '{ "defaultEntry": "b", "entries": [{ "entryId": "a", "root": "child" }, { "entryId": "b", "root": ".", "entry": "child/index.ts" }] }',
    "child/steamharness.json": '{ "entry": "index.ts" }',
    "child/index.ts": single(),
  });
  expect([planned.folder, planned.entries.map(({ id }) => id)]).toEqual([planned.root, ["b", "a"]]);
});
