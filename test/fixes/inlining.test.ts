import { expect, test } from "vitest";
import { fixAllEdits } from "../../server/src/ide/code-actions";
import { checked } from "../support/engine";
import { entry, executor, FLOW, OPS, PROJECT, single, withGroups } from "../support/sources";
import { fixed, offered, titles } from "./support";

const inlines = async (sources: Parameters<typeof titles>[0]) =>
  (await titles(sources)).filter((title) => /^(?:Inline|Move)/.test(title));
const sharing = (head: string, files: Record<string, string>, field: Record<string, string> = { group: "G" }) => ({
  "index.ts": single(field, `${head}\n${FLOW}`),
  ...files,
});
const listing = (head: string) => executor(["main"], {}, `${FLOW}${head}\n`);
const EXPORTS_G = `export const G = ${OPS};`;

test("inlining an object is offered, but neither preferred nor part of fix-all", async () => {
  const source = single({ group: "G" }, `${FLOW}const G = ${OPS};\nconsole.log(G.title);\ntype T = typeof G;\n`);
  expect(await offered(source)).toMatchObject([{ title: "Inline G", uncertain: true }, { deletes: true }]);
  expect(fixAllEdits((await checked(source)).findings)).toEqual([]);
});

test.each([
  ["passed on", sharing(`const G = ${OPS}; decorate(G);`, {})],
  [
    "changed through the entrypoint",
    `${single({ group: "G" }, `${FLOW}const G = ${OPS};`)}executor.entrypoints[0].group.order++;`,
  ],
  [
    "changed by a third file",
    sharing('import { G } from "./g"; import "./x";', {
      "g.ts": EXPORTS_G,
      "x.ts": 'import { G as H } from "./g"; H.title += "!";',
    }),
  ],
  [
    "reached through its module",
    sharing('import { G } from "./g"; import * as all from "./g";', { "g.ts": EXPORTS_G }),
  ],
  ["reached through import()", sharing('import { G } from "./g"; import("./g").then(change);', { "g.ts": EXPORTS_G })],
  ["frozen by another Object", sharing(`import Object from "x"; const G = Object.freeze(${OPS});`, {})],
])("an object that is %s is not inlined", async (_, sources) => {
  expect(await inlines(sources)).toEqual([]);
});

test.each([
  ["a merge conflict", { "t.ts": '<<<<<<< HEAD\nexport const T = "a";\n=======\nexport const T = "b";\n>>>>>>> x\n' }],
  ["both sides of a merge", { "t.ts": 'export const T = "a";\nexport const T = "b";\n' }],
  ["undecodable text", { "t.ts": 'export const T = "\uFFFD";' }],
  ["a syntax error on the way", { "t.ts": 'export { T } from "./u"; }', "u.ts": 'export const T = "a";' }],
])("nothing is read from a file with %s", async (_, files) => {
  expect(await inlines(sharing('import { T } from "./t";', files, { title: "T" }))).toEqual([]);
});

test.each(["const broken = ;", "// \uFFFD"])("nothing is written to a file that holds %s", async (damage) => {
  expect(await titles(single({ workflow: "(flow)", titel: "1" }) + damage)).toEqual([]);
});

test.each([
  [
    "reads a variable that is assigned in between",
    listing(`let safe = true;\nconst main = ${entry({ readOnly: "safe" })};\nsafe = false;`),
  ],
  ["has an effect that a later statement could see", listing(`const main = ${entry({ tools: "next()" })};\nnext();`)],
  ["would run twice", listing(`export const main = ${entry({ tools: "next()" })};`)],
  [
    "uses a data file of the same name in another folder",
    {
      "index.ts": listing('import { main } from "./e/main"; import data from "./data.json";').replace(FLOW, ""),
      "e/main.ts": `import data from "./data.json"; export ${FLOW}export const main = ${entry({ createInput: "() => data" })};`,
    },
  ],
  [
    "has type arguments, which JavaScript reads as comparisons",
    {
      "index.mjs": listing('import { main } from "./main.js";').replace(FLOW, ""),
      "main.ts": `export ${FLOW}export const main = ${entry({}, "defineEntrypoint<Date>")};`,
    },
  ],
])("code that %s stays where it is", async (_, sources) => {
  expect(await inlines(sources)).toEqual([]);
});

test("code with an effect moves where it passes nothing that could tell", async () => {
  const source = listing(`const main = ${entry({ createInput: "inputFor(1)" })};\nconst LIMIT = 3;`);
  expect(await fixed(source, "Inline main")).toContain(`${FLOW}const LIMIT = 3;\nexport const executor`);
});

test("a top-level namesake of a parameter does not stand in the way", async () => {
  const source = listing(`const main = ${entry({ createInput: "(context) => context.args" })};\nconst context = 1;`);
  expect(await inlines(source)).toEqual(["Inline main"]);
});

test("removing a declaration does not join the statements round it", async () => {
  const source = listing(`const limit = 1\nconst main = ${entry()};\n[limit].forEach(String)`);
  expect(await fixed(source, "Inline main")).toContain("const limit = 1\n;\n[limit]");
});

test.each([
  ['"a" + "b"', '"ab"'],
  ["`${A}-` + A", '"a-a"'],
  ['["a", "b"].join(" ")', '"a b"'],
])("%s becomes one string", async (title, result) => {
  expect(await fixed(single({ title }, `${FLOW}const A = "a";\n`), "Write it as one string")).toContain(
    `title: ${result},`,
  );
});

test.each([
  ['export const T = "a"; export function f() {}', undefined],
  ['export const T = "a"; register();', true],
  ['import "dotenv/config"; export const T = "a";', true],
])("the last constant from %s is inlined with uncertain: %s", async (text, uncertain) => {
  const [fix] = await offered(sharing('import { T } from "./t";', { "t.ts": text }, { title: "T" }));
  expect([fix?.title, fix?.uncertain]).toEqual(["Inline T", uncertain]);
});

test("constants that double at each step are given up on", async () => {
  const chain = Array.from({ length: 60 }, (_, at) => `const T${at + 1} = T${at} + T${at};`).join("\n");
  expect(await titles(single({ title: "T60" }, `${FLOW}const T0 = "a";\n${chain}\n`))).toEqual([]);
});

test("a frozen group keeps its comments", async () => {
  const source = withGroups('Object.freeze({ /* note */ id: "a", title: "A" })');
  expect(await fixed(source, "Remove the wrapper")).toBe(withGroups('{ /* note */ id: "a", title: "A" }'));
});

test.each([
  ['"Ops"', "ops", OPS],
  ['" ops "', "ops", OPS],
  ['"Month end"', "month-end", '{ id: "month-end", title: "Month end" }'],
  ['"month-end"', "month-end", '{ id: "month-end", title: "Month end" }'],
])("group: %s is written out", async (written, id, group) => {
  expect(await fixed(withGroups(OPS, written), `Write out the group "${id}"`)).toBe(withGroups(OPS, group));
});

test("a workflow defined in place moves to a constant, whatever other workflow there is", async () => {
  const body = 'workflow.defineProject({\n        name: "send mail", // why\n      })';
  const [move, ...others] = await offered(single({ workflow: body }));
  expect([move?.uncertain, others]).toEqual([undefined, []]);
  const declaration = 'const sendMailProject = workflow.defineProject({\n  name: "send mail", // why\n});';
  expect(move?.after["index.ts"]).toBe(single({ workflow: "sendMailProject" }, `${FLOW}\n${declaration}\n\n`));
});

test.each([
  ["a call as the workflow", single({ workflow: "makeFlow({ retries: 3 })" })],
  [
    "a workflow that uses a parameter",
    `${FLOW}export const make = (name) => ${entry({ workflow: PROJECT.replace('"flow"', "name") })};`,
  ],
  ["a computed default", executor([entry()], { defaultEntrypoint: "pick()" })],
  ["a flag that a spread may supply", single({ params: '[{ ...base, name: "a" }]' })],
  ["a field that a spread may supply", single({ title: undefined, raw: "...base" })],
])("no fix overrides %s", async (_, source) => {
  expect((await checked(source)).findings).not.toEqual([]);
  expect(await titles(source)).toEqual([]);
});

test("another workflow in place of a name that may run today is not preferred", async () => {
  const source = single({ workflow: "chosen" }, `${FLOW}const chosen = pick();\n`);
  expect(await offered(source)).toMatchObject([{ title: "Change to flow", uncertain: true }]);
});
