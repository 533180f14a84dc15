import { expect, test } from "vitest";
import { Expansion } from "../../client/src/tree/expansion";
import { CatalogModel, detailNodes, type TreeNode } from "../../client/src/tree/model";
import { outlineMoves, projectMoves } from "../../client/src/tree/moves";
import { distinctNames } from "../../client/src/tree/names";
import { outlineAt } from "../../server/src/ide/catalog";
import { catalogOf } from "../../server/src/views/catalog";
import { checked } from "../support/engine";
import { entry, executor } from "../support/sources";
import { memento } from "./storage";

const KEY = "/work/index.ts#0";
const OPS = '{ id: "ops", title: "Ops" }';
const AUDIT = '{ id: "audit", title: "Audit" }';
const loop = (name: string) =>
  `await steamharness.runFor(s, c, { name: "${name}", items: s, run: () => steamharness.runNode(n, s, c) });`;

function source({ send = {}, initial = "main", body = loop("Each"), grouped = true } = {}) {
  const head = `const flow = steamharness.defineProject({ name: "flow", async run(s, c) { ${body} } });\n`;
  const entries = [
    entry({ group: grouped ? OPS : undefined }),
    entry({ id: '"send"', title: '"Send"', group: grouped ? AUDIT : undefined, ...send }),
  ];
  return executor(entries, { defaultEntrypoint: `"${initial}"` }, head);
}

/** The rows of one state of the source, by label, with the outline of its second entrypoint. */
async function treeOf(text: string) {
  const [project] = (await checked(text)).workspace.projects();
  if (!project) throw new Error("No project was found.");
  const catalog = { ...catalogOf(project, project.findings), key: KEY };
  const model = new CatalogModel();
  model.apply({ changed: [catalog], removed: [] });
  const send = model.entrypoints().find(({ address }) => address.entrypoint !== "0:main");
  if (!send) throw new Error("The second entrypoint was not found.");
  const outline = outlineAt(project, send.address.entrypoint);
  send.children = detailNodes(send, outline);
  const under = (node: TreeNode): TreeNode[] => node.children.flatMap((child) => [child, ...under(child)]);
  return { catalog, send, outline, rows: model.projects.flatMap(under) };
}

const labelOf = ({ content }: TreeNode) =>
  content.kind === "detail"
    ? content.item.label
    : content.kind === "entrypoint"
      ? content.entrypoint.title
      : content.kind === "group" && content.group.title;
const openIn = (expansion: Expansion, rows: TreeNode[]) => rows.filter((row) => expansion.isOpen(row)).map(labelOf);

/** Opens the rows, makes the edit, reloads, and returns the rows that are open. */
async function openAfter(labels: string[], from: string, to: string) {
  const [before, after, state] = [await treeOf(from), await treeOf(to), memento()];
  const expansion = new Expansion(state);
  for (const row of before.rows)
    await expansion.remember(row, expansion.isOpen(row) || labels.includes(String(labelOf(row))));
  expansion.follow(projectMoves(before.catalog, after.catalog));
  expansion.follow(outlineMoves(after.send.address, before.outline, after.outline));
  await Promise.resolve();
  return openIn(new Expansion(state), after.rows);
}

const DEEP = ["Audit", "Send", "Steps", "Each"];

test.each([
  ["params are added", { send: { params: '[{ name: "a", flag: "-a" }]' } }, ["Ops", ...DEEP]],
  ["its id changes", { send: { id: '"post"' } }, ["Ops", ...DEEP]],
  ["its id becomes another's", { send: { id: '"main"' } }, ["Ops", ...DEEP]],
  ["its title changes", { send: { title: '"Post"' } }, ["Ops", "Audit", "Post", "Steps", "Each"]],
  ["it moves to a group", { send: { group: OPS } }, ["Ops", "Send", "Steps", "Each"]],
  ["its group's id changes", { send: { group: '{ id: "x", title: "Audit" }' } }, ["Ops", ...DEEP]],
  ["a step comes before", { body: loop("New") + loop("Each") }, ["Ops", ...DEEP]],
  ["a loop is renamed", { body: loop("Every") }, ["Ops", "Audit", "Send", "Steps", "Every"]],
])("what is open stays open when %s", async (_, edit, expected) => {
  expect(await openAfter(DEEP, source(), source(edit))).toEqual(expected);
});

test("a new default neither opens nor closes a group", async () => {
  expect(await openAfter([], source(), source({ initial: "send" }))).toEqual(["Ops"]);
});

test("the first groups hide nothing that was in view", async () => {
  expect(await openAfter([], source({ grouped: false }), source())).toEqual(["Ops", "Audit"]);
});

test("what the released version stored opens the same rows, also after a second start and an edit", async () => {
  const id = (...parts: unknown[]) => JSON.stringify([KEY, ...parts]);
  const state = memento({
    "expansion.v1": {
      [id("group:ops", null, null)]: false,
      [id("group:audit", null, null)]: true,
      [id("group:audit", "0:send", null)]: true,
      [id("group:audit", "0:send", [1])]: true,
      [id("group:audit", "0:send", [1, 0])]: true,
    },
  });
  const { rows, send } = await treeOf(source());
  expect(openIn(new Expansion(state), rows)).toEqual(["Audit", "Send"]);
  await expect.poll(() => state.keys()).toEqual(["expansion.v2"]);

  const expansion = new Expansion(state);
  expansion.adoptOldChoices(send.children);
  expect(openIn(expansion, rows)).toEqual(DEEP);
  const edited = await treeOf(source({ send: { params: '[{ name: "a", flag: "-a" }]' } }));
  expansion.adoptOldChoices(edited.send.children);
  expect(openIn(expansion, edited.rows)).toEqual(DEEP);
});

test.each([
  [
    ["/w/a/app/index.ts#0", "/w/b/app/index.ts#0"],
    ["app (a)", "app (b)"],
  ],
  [
    ["/w/one.ts#0", "/w/two.ts#0"],
    ["app (one.ts)", "app (two.ts)"],
  ],
  [
    ["/w/index.ts#0", "/w/index.ts#1"],
    ["app (1)", "app (2)"],
  ],
  [["/w/index.ts#0"], ["app"]],
])("projects of one name at %j are told apart", async (keys, names) => {
  const { catalog } = await treeOf(source());
  expect([...distinctNames(keys.map((key) => ({ ...catalog, key, name: "app" }))).values()]).toEqual(names);
});
