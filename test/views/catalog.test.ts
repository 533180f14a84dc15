import { expect, test } from "vitest";
import { checked, type Sources } from "../support/engine";
import { entry, executor, manifest, OPS, registered, single, withGroups } from "../support/sources";

const catalog = async (sources: Sources) => {
  const { workspace } = await checked(sources);
  return workspace.projects().map((project) => workspace.catalogOf(project));
};
const layout = async (source: string) =>
  (await catalog(source))[0]?.groups.map(
    ({ title, entrypoints }) => `${title}: ${entrypoints.map((shown) => shown.id ?? shown.title).join(" ")}`,
  );
const group = (id: string, order?: number) =>
  `{ id: "${id}", title: "${id}"${order === undefined ? "" : `, order: ${order}`} }`;

test("ordered groups come first, then the rest and the ungrouped by first appearance", async () => {
  const source = withGroups(
    group("x"),
    undefined,
    group("late", 20),
    group("ungrouped"),
    group("tie", 20),
    group("first", 0),
    group("x"),
    undefined,
  );
  expect(await layout(source)).toEqual([
    "first: e5",
    "late: e2",
    "tie: e4",
    "x: main e6",
    "Ungrouped: e1 e7",
    "ungrouped: e3",
  ]);
});

test("with no group the list is flat", async () => {
  expect(await catalog(single())).toMatchObject([
    { grouped: false, groups: [{ entrypoints: [{ id: "main", title: "Main", isDefault: true }] }] },
  ]);
});

test("a group in conflict shows its most frequent form, and the odd one is marked", async () => {
  const [project] = await catalog(withGroups(OPS.replace("Ops", "Odd"), OPS, OPS));
  expect(project).toMatchObject({
    errors: 1,
    groups: [{ title: "Ops", errors: 1, entrypoints: [{ errors: 1 }, { errors: 0 }, { errors: 0 }] }],
  });
});

test.each([
  ["an open string", 'description: "half'],
  ["a key with no value", "description: "],
  ["a key alone on its line", "description:\n      createContext() {}"],
  ["half a key", "desc\n      readOnly: true"],
])("%s leaves every entrypoint in its place", async (_, raw) => {
  const source = executor([entry({ raw, group: OPS }), entry({ id: '"b"', title: '""', group: OPS })]);
  expect(await layout(source)).toEqual(["Ops: main b"]);
  expect((await checked(source)).findings.map(({ rule }) => rule.code)).toContain("field-blank");
});

test("an element that cannot be read stays, under its text", async () => {
  expect(await layout(executor([entry(), "...more"]))).toEqual(["Ungrouped: main ...more"]);
});

test("a project is named by its entry, else its package, else its folder", async () => {
  const projects = await catalog({
    "a/steamharness.json": '{ "entries": [{ "entryId": "x", "root": "inner" }] }',
    "a/inner/steamharness.json": '{ "name": "Entry", "entry": "src/index.ts" }',
    "a/inner/src/index.ts": single(),
    "b/package.json": '{ "name": "package" }',
    "b/index.ts": "steamharness.defineBot({});",
    "folder/steamharness.json": "not JSON",
    "folder/index.ts": "workflow.defineExecutor({});",
  });
  expect(new Set(projects.map(({ name, kind }) => `${name} ${kind}`))).toEqual(
    new Set(["Entry workflow", "package bot", "folder conversation"]),
  );
});

test("a project's row counts the errors of its manifest", async () => {
  expect(await catalog(registered())).toMatchObject([{ errors: 0 }]);
  const broken = registered(single(), { "steamharness.json": manifest({ version: "one" }) });
  expect(await catalog(broken)).toMatchObject([{ errors: 1, messages: [expect.stringContaining("version")] }]);
});
