import { expect, test } from "vitest";
import { serverOn } from "../support/server";
import { entry, executor, FLOW, OPS, withGroups } from "../support/sources";

const SOURCE = withGroups(OPS, undefined, '{ id: "b", title: "B" }');

async function edit(request: object) {
  const server = await serverOn({ "index.ts": SOURCE });
  await server.idle();
  const refusal = await server.request("entrypointLens/makeEdit", {
    project: [...server.catalog.keys()][0],
    ...request,
  });
  expect(await server.problems()).toEqual({});
  return refusal ?? server.text("index.ts");
}

test.each([
  [
    { kind: "add", id: "new", title: "新", group: { id: "ops" } },
    `    }),\n    workflow.defineEntrypoint({\n      id: "new",\n      title: "新",\n      group: ${OPS},`,
  ],
  [{ kind: "setDefault", entrypoint: "0:e1" }, SOURCE.replace('defaultEntrypoint: "main"', 'defaultEntrypoint: "e1"')],
  [{ kind: "renameEntrypoint", entrypoint: "0:main", id: "first" }, SOURCE.replaceAll('"main"', '"first"')],
  [{ kind: "renameGroup", group: "ops", title: "运维" }, SOURCE.replace("Ops", "运维")],
  [
    { kind: "move", entrypoints: ["0:main", "0:e2"], group: null },
    executor([entry(), entry({ id: '"e1"' }), entry({ id: '"e2"' })]),
  ],
  [{ kind: "move", entrypoints: ["0:e2"], group: { id: "ops" } }, withGroups(OPS, undefined, OPS)],
  [
    { kind: "move", entrypoints: ["0:e1"], group: { title: " b " } },
    'title: "Main",\n      group: { id: "b", title: "B" },\n      workflow',
  ],
  [{ kind: "move", entrypoints: ["0:e1"], group: { title: "B!" } }, 'group: { id: "b-2", title: "B!" }'],
  [{ kind: "move", entrypoints: ["0:e1"], group: { title: "审计" } }, 'group: { id: "审计", title: "审计" }'],
  [{ kind: "add", id: "e1", title: "T", group: null }, 'Another entrypoint already has the id "e1".'],
  [{ kind: "move", entrypoints: ["0:gone"], group: null }, "This cannot be edited"],
])("%j", async (request, result) => {
  expect(await edit(request)).toContain(result);
});

test.each([
  ['const FIRST = "main";', 'defaultEntrypoint: "daily"'],
  ['let FIRST = "main";', "The default entrypoint is computed"],
  ['const FIRST = "main"; }', "it has a syntax error"],
])("renaming the default, with %s", async (head, result) => {
  const server = await serverOn({
    "index.ts": executor([entry()], { defaultEntrypoint: "FIRST" }, `${FLOW}${head}\n`),
  });
  await server.idle();
  const request = {
    project: [...server.catalog.keys()][0],
    kind: "renameEntrypoint",
    entrypoint: "0:main",
    id: "daily",
  };
  expect((await server.request("entrypointLens/makeEdit", request)) ?? server.text("index.ts")).toContain(result);
});
