import { parse } from "mermaid";
import { expect, test } from "vitest";
import { cli } from "../support/cli";
import { entry, executor, single } from "../support/sources";
import { folderWith } from "../support/temporary";

const chart = (folder: string, ...args: string[]) => cli(folder, ["structure", "--format", "mermaid", ...args]);

test("the chart has every entrypoint, or the one that is asked for", async () => {
  const [all, one] = [chart("examples/billing"), chart("examples/billing", "--entrypoint", "send-reminders")];
  expect([all.status, one.status]).toEqual([0, 0]);
  expect(await parse(all.stdout)).toMatchObject({ diagramType: "flowchart-v2" });
  expect([all.stdout.includes("核对账目"), one.stdout.includes("核对账目")]).toEqual([true, false]);
  expect(one.stdout).toContain('-->|"Over 30 days"|');
});

test("a project with errors is drawn and fails, and a bot has nothing to draw", () => {
  expect(chart("examples/support-desk")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^flowchart TD/),
    stderr: expect.stringContaining("has errors"),
  });
  expect(chart("examples/travel-bot")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("no steps"),
  });
});

test("a file that is named is meant, and not its manifest's default entry", () => {
  const entries = ["index", "other"].map((name) => ({ entryId: name, root: ".", entry: `${name}.ts` }));
  const folder = folderWith({
    "steamharness.json": JSON.stringify({ defaultEntry: "index", entries }),
    "index.ts": single(),
    "other.ts": executor([entry({ title: '"The other"' })]),
  });
  expect(chart(folder, "other.ts").stdout).toContain("The other");
});
