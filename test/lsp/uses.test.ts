import { expect, test } from "vitest";
import type { CompletionItem, Location } from "vscode-languageserver-protocol";
import { serverOn } from "../support/server";
import { bot, current, ENTRY, entry, executor, FLOW, manifest, PRESET } from "../support/sources";

const PARAMS = `[
  { name: "dry", flag: "--dry", type: "boolean", label: "Dry run" },
  { kind: "quick", id: "q", label: "Q", summary: ["tone"], fields: [{ name: "tone", flag: "--t", type: "string", control: "radio", options: ["a"] }] },
]`;
const CALLER = 'const call = (context) => context.entries.get("app").runEntrypoint("main");\n';

const FILES = {
  "steamharness.json": manifest({
    entries: [
      { ...ENTRY, schedulePresets: [{ ...PRESET, paramValues: { tone: "a" } }] },
      { ...ENTRY, entryId: "jobs", entry: "jobs.ts" },
    ],
  }),
  "index.ts": current(
    executor([entry({ params: PARAMS, createInput: "build" })], {}, `import { build } from "./input";\n${FLOW}`),
  ),
  "input.ts": `const text = (values, key) => values[key];
export function build({ paramValues }) {
  const { tone } = paramValues;
  return [tone, paramValues.tone, text(paramValues, 'tone'), paramValues.dry === "true"];
}\n`,
  "jobs.ts": current(executor([entry({ tools: '[{ name: "entry:app:main" }]' })], {}, FLOW + CALLER)),
};

/** Asks with the cursor at the `▮` of `marked`, which takes the place of `written`. */
async function ask(
  method: string,
  name: string,
  marked: string,
  { params = {}, changed = {}, written = marked.replace("▮", ""), answer = false } = {},
) {
  const files = { ...FILES, ...changed };
  const server = await serverOn(files);
  const doubts: string[] = [];
  server.connection.onRequest("window/showMessageRequest", ({ message, actions }) => {
    doubts.push(message);
    return answer ? actions[0] : null;
  });
  await server.idle();
  expect(files[name]).toContain(written);
  const position = await server.cursor(name, files[name].replace(written, marked));
  return { server, doubts, result: await server.request(`textDocument/${method}`, { ...position, ...params }) };
}

const places = (locations: Location[]) =>
  locations.map(({ uri, range }) => `${uri.split("/").at(-1)}:${range.start.line + 1}`);
const labels = (items: CompletionItem[]) => items.map(({ label }) => label);

test("hover on a read shows the declaration, and what it holds", async () => {
  const { result } = await ask("hover", "input.ts", "paramValues.d▮ry");
  expect(result.contents.value.replaceAll("\\", "")).toMatch(
    /\*\*Dry run\*\* · --dry · boolean[^]*the string "true" or "false"/,
  );
});

test("a read and a preset lead to the declaration, and it to all its uses", async () => {
  const declaration = places((await ask("definition", "input.ts", "paramValues.to▮ne")).result);
  expect(declaration).toEqual([expect.stringMatching(/^index.ts:/)]);
  expect(places((await ask("definition", "steamharness.json", '"to▮ne"')).result)).toEqual(declaration);
  const { result } = await ask("references", "index.ts", 'name: "to▮ne"', {
    params: { context: { includeDeclaration: false } },
  });
  expect(places(result).map((place) => place.split(":")[0])).toEqual([
    "input.ts",
    "input.ts",
    "input.ts",
    "index.ts",
    "steamharness.json",
  ]);
});

test.each([
  ["mood", "const { mood: tone } = paramValues;\n  return [tone, paramValues.mood, text(paramValues, 'mood')"],
  ["a-b", `const { "a-b": tone } = paramValues;\n  return [tone, paramValues["a-b"], text(paramValues, 'a-b')`],
])("renaming a parameter to %s changes its reads, its summary and its presets", async (newName, code) => {
  const { server, result, doubts } = await ask("rename", "input.ts", "paramValues.to▮ne", { params: { newName } });
  await server.apply(result);
  expect(server.text("input.ts")).toContain(code);
  expect(server.text("index.ts")).toBe(FILES["index.ts"].replaceAll('"tone"', `"${newName}"`));
  expect(server.text("steamharness.json")).toContain(`"${newName}": "a"`);
  expect([await server.problems(), doubts]).toEqual([{}, []]);
});

test.each([
  [
    "name",
    "const { name } = paramValues;\n  const other = { name: 1, [method]() {} };\n  return { tone: name, other, text };",
  ],
  ["other", "const { other: tone } = paramValues;"],
  ["text", "const { text: tone } = paramValues;"],
  ["Other", "const { Other: tone } = paramValues;"],
  ["summary", "const { summary: tone } = paramValues;"],
  ["method", "const { method: tone } = paramValues;"],
  ["class", "const { class: tone } = paramValues;"],
])("renaming a shorthand to %s renames its variable too, unless that name is in use", async (newName, code) => {
  const source = `const text = "";
const writer = steamharness.createLLMNode({ name: "Summary" });
export function build({ paramValues }) {
  const { tone } = paramValues;
  const other = { name: 1, [method]() {} };
  return { tone, other, text };
}\n`;
  const { server, result } = await ask("rename", "input.ts", "{ to▮ne }", {
    params: { newName },
    changed: { "input.ts": source },
  });
  await server.apply(result);
  expect(server.text("input.ts")).toContain(code);
  expect(server.text("index.ts")).toBe(FILES["index.ts"].replaceAll('"tone"', `"${newName}"`));
});

test("a name that is taken is refused", async () => {
  await expect(ask("rename", "index.ts", 'name: "to▮ne"', { params: { newName: "dry" } })).rejects.toThrow(
    "already has the name",
  );
});

test("entrypoints that share a read rename it together, in other entries too", async () => {
  const jobs = entry({ params: '[{ name: "dry", flag: "-d", type: "boolean" }]', createInput: "build" });
  const changed = { "jobs.ts": current(executor([jobs], {}, `import { build } from "./input";\n${FLOW}`)) };
  const { server, result } = await ask("rename", "index.ts", 'name: "d▮ry"', { params: { newName: "wet" }, changed });
  await server.apply(result);
  expect([server.text("jobs.ts").includes('name: "wet"'), await server.problems()]).toEqual([true, {}]);
});

test("a bot's footer and effects follow its parameter", async () => {
  const source = bot(`params: [{ kind: "slash", name: "dry", flag: "-d", type: "boolean" }], conversation: {
    footer: [{ text: "Dry", when: { param: "dry", value: "true" } }], userInput: { effects: [{ when: { type: "a" }, params: { dry: "false" } }] } }`);
  const { server, result } = await ask("rename", "chat.ts", 'param: "d▮ry"', {
    params: { newName: "wet" },
    changed: { "chat.ts": source },
  });
  await server.apply(result);
  expect(server.text("chat.ts")).toBe(source.replaceAll("dry", "wet"));
});

test("where paramValues escapes, rename asks first, and edits nothing unless it is told to", async () => {
  const options = {
    params: { newName: "mood" },
    changed: { "input.ts": "export const build = ({ paramValues }) => ({ ...paramValues });" },
  };
  await expect(ask("rename", "index.ts", 'name: "to▮ne"', options)).rejects.toThrow(
    /input.ts:1.*cannot be followed.*Nothing was renamed/,
  );
  const { result, doubts } = await ask("rename", "index.ts", 'name: "to▮ne"', { ...options, answer: true });
  expect([result.documentChanges.length, doubts]).toEqual([2, [expect.stringContaining("input.ts:1")]]);
});

test.each([
  [
    "a key that is looked up elsewhere too",
    'const get = (key) => paramValues[key] || DEFAULTS[key]; get("tone");',
    "",
    1,
  ],
  ["a key that is written out", 'pick(paramValues, "tone");', "const pick = (v, key) => ({ [key]: v[key] });", 1],
  [
    "a helper that is given other objects",
    "label(paramValues);",
    'const label = (v) => v.tone; label({ tone: "" });',
    1,
  ],
  ["not a helper that is given no other", "label(paramValues); label(paramValues);", "const label = (v) => v.tone;", 0],
  [
    "not a key that is handed on, or named in an error",
    'need(paramValues, "tone");',
    "const get = (v, key) => v[key]; function need(v, key) { if (!v[key]) throw Error(`No ${key}`); return get(v, key); }",
    0,
  ],
])("rename asks first about %s", async (_, code, helpers, count) => {
  const changed = { "input.ts": `${helpers}\nexport function build({ paramValues }) { ${code} }` };
  const { doubts } = await ask("rename", "index.ts", 'name: "to▮ne"', {
    params: { newName: "mood" },
    changed,
    answer: true,
  });
  expect(doubts).toEqual(Array.from({ length: count }, () => expect.stringContaining("also serves something other")));
});

test.each([
  ["index.ts", 'id: "ma▮in"'],
  ["jobs.ts", 'runEntrypoint("ma▮in")'],
])("renaming an id in %s changes its callers in other entries", async (name, marked) => {
  const { server, result } = await ask("rename", name, marked, { params: { newName: "daily" } });
  await server.apply(result);
  expect(server.text("jobs.ts")).toBe(
    FILES["jobs.ts"].replace('("main")', '("daily")').replace("app:main", "app:daily"),
  );
  expect(await server.problems()).toEqual({});
});

test("a caller is checked again when an id in another entry is edited, unsaved", async () => {
  const server = await serverOn({
    ...FILES,
    "steamharness.json": manifest({ entries: [ENTRY, { ...ENTRY, entryId: "jobs", entry: "jobs.ts" }] }),
  });
  await server.type("index.ts", FILES["index.ts"].replaceAll('"main"', '"daily"'));
  expect(await server.problems()).toEqual({ "jobs.ts": ["entrypoint-reference", "entrypoint-reference"] });
  await server.type("index.ts", FILES["index.ts"]);
  expect(await server.problems()).toEqual({});
});

test.each([
  ["after the dot", "input.ts", "paramValues.▮", "paramValues.tone", ["dry", "tone"]],
  ["at the end of a line", "input.ts", "const tone = paramValues.▮", "const { tone } = paramValues;", ["dry", "tone"]],
  ["in a helper's argument", "input.ts", "'▮'", "'tone'", ["dry", "tone"]],
  ["in a summary", "index.ts", '["▮"]', '["tone"]', ["tone"]],
  ["in a preset", "steamharness.json", '"tone": "a", "▮"', '"tone": "a"', ["dry"]],
  ["of a preset's entrypoint", "steamharness.json", '"▮"', '"main"', ["main"]],
  ["of an entry", "jobs.ts", 'get("▮")', 'get("app").runEntrypoint("main")', ["app", "jobs"]],
  ["of an entrypoint", "jobs.ts", 'runEntrypoint("▮")', 'runEntrypoint("main")', ["main"]],
  ["after any other dot", "input.ts", "tone.▮", "paramValues.tone", []],
])("completion %s", async (_, name, marked, written, expected) => {
  expect(labels((await ask("completion", name, marked, { written })).result)).toEqual(expected);
});
