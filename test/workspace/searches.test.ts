import { expect, onTestFinished, test, vi } from "vitest";
import { manifestReference } from "../../server/src/rules/manifest-reference";
import { checked, ROOT } from "../support/engine";
import { FLOW } from "../support/sources";

test("a rule that asks for all workflow files runs again when one comes, changes or goes", async () => {
  let seen: string[] = [];
  const rule = vi.spyOn(manifestReference, "manifest").mockImplementation((...args) => {
    seen = args[1].workflowSources(ROOT).map(({ id }) => id);
    return [];
  });
  onTestFinished(() => rule.mockRestore());
  const { workspace, files } = await checked({ "steamharness.json": "{}" });
  const [saved, unsaved] = [`${ROOT}/a.ts`, `${ROOT}/b.ts`];
  const after = async (change: () => unknown) => {
    change();
    await workspace.catchUp();
    await workspace.work();
    return seen;
  };
  files.set(saved, FLOW);
  expect(await after(() => workspace.diskChanged([saved]))).toEqual([saved]);
  expect(await after(() => workspace.setBuffer({ id: unsaved, text: FLOW }))).toEqual([saved, unsaved]);
  expect(await after(() => workspace.setBuffer({ id: saved, text: "" }))).toEqual([unsaved]);
  expect(await after(() => workspace.closeBuffer(unsaved))).toEqual([]);
});
