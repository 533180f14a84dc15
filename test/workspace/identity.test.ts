import { expect, test } from "vitest";
import type { Workspace } from "../../server/src/workspace/workspace";
import { checked, ROOT } from "../support/engine";
import { FLOW, single } from "../support/sources";

const importing = (specifier: string) => single({}, `import { flow } from "${specifier}";\n`);

async function codesIn(workspace: Workspace) {
  await workspace.catchUp();
  await workspace.work();
  return workspace.findingsIn(`${ROOT}/index.ts`).map(({ rule }) => rule.code);
}

test.each([
  ["in another letter case", "./flows", "Flows.ts", { ignoresCase: true }],
  ["through a link", "./link/flow", "real/flow.ts", { links: { [`${ROOT}/link`]: `${ROOT}/real` } }],
])(
  "a file that is imported %s is followed as it changes, goes, comes and is edited",
  async (_, specifier, name, options) => {
    const { workspace, files } = await checked({ "index.ts": importing(specifier), [name]: `export ${FLOW}` }, options);
    const id = `${ROOT}/${name}`;
    const after = (change: () => unknown) => {
      change();
      workspace.diskChanged([id]);
      return codesIn(workspace);
    };
    expect(await codesIn(workspace)).toEqual([]);
    expect(await after(() => files.set(id, FLOW))).toEqual(["workflow-unresolved"]);
    expect(await after(() => files.delete(id))).toHaveLength(1);
    expect(await after(() => files.set(id, `export ${FLOW}`))).toEqual([]);
    workspace.setBuffer({ id, text: FLOW });
    expect(await codesIn(workspace)).toEqual(["workflow-unresolved"]);
  },
);

test("a file whose name changes only in case is still one project", async () => {
  const { workspace, files } = await checked({ "Main.ts": single() }, { ignoresCase: true });
  files.delete(`${ROOT}/Main.ts`);
  files.set(`${ROOT}/main.ts`, single());
  workspace.diskChanged([`${ROOT}/Main.ts`, `${ROOT}/main.ts`]);
  await workspace.work();
  expect(workspace.projects().map(({ program }) => program.file.id)).toEqual([`${ROOT}/main.ts`]);
});

test("where case matters, two such names are two projects, and each is followed alone", async () => {
  const { workspace, files } = await checked({ "Main.ts": single(), "main.ts": single() });
  files.delete(`${ROOT}/Main.ts`);
  workspace.diskChanged([`${ROOT}/Main.ts`]);
  await workspace.work();
  expect(workspace.projects().map(({ program }) => program.file.id)).toEqual([`${ROOT}/main.ts`]);
});
