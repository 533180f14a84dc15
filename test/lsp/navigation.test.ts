import { expect, test } from "vitest";
import type { Location } from "vscode-languageserver-protocol";
import { writeFiles } from "../support/folder";
import { serverOn } from "../support/server";
import { entry, executor, OPS, single, withGroups } from "../support/sources";

const MANIFEST =
  '{ "entries": [{ "entryId": "a", "entry": "index.ts", "schedulePresets": [{ "entrypointId": "main" }] }] }';
const GROUPED = withGroups(OPS, OPS, '{ id: "other", title: "Other" }');
const at = (text: string) => GROUPED.replace(text, `${text.slice(0, -2)}▮${text.slice(-2)}`);

async function ask(method: string, marked: string, params = {}, name = "index.ts") {
  const server = await serverOn({ "steamharness.json": MANIFEST, "index.ts": GROUPED });
  await server.idle();
  const answer = await server.request(`textDocument/${method}`, { ...(await server.cursor(name, marked)), ...params });
  return { server, answer };
}

const places = (locations: Location[]) =>
  locations.map(({ uri, range }) => `${uri.split("/").at(-1)}:${range.start.line + 1}`);

test.each([
  ["a field", at("createInput"), "createInput: (context) => Input"],
  ["the default", at('defaultEntrypoint: "main"'), "**Main** · main · default · in Ops"],
  ["a group", at('id: "ops"'), "**Ops** · ops · order 10\n\nEntrypoints: main, e1"],
  [
    "markup in a title",
    single({ id: '"ma▮in"', title: '"[a](command:b) $(zap)\\n<b>"' }),
    String.raw`**\[a\]\(command\:b\) \$\(zap\)\\n\<b\>**`,
  ],
])("hover on %s", async (_, marked, markdown) => {
  expect((await ask("hover", marked)).answer.contents.value).toContain(markdown);
});

test("the default and a schedule preset lead to their entrypoint", async () => {
  expect(places((await ask("definition", at('defaultEntrypoint: "main"'))).answer)).toEqual(["index.ts:7"]);
  expect(places((await ask("definition", MANIFEST.replace("main", "ma▮in"), {}, "steamharness.json")).answer)).toEqual([
    "index.ts:7",
  ]);
});

test("references are an id's uses and a group's copies", async () => {
  const context = { includeDeclaration: false };
  expect(places((await ask("references", at('id: "main"'), { context })).answer)).toEqual([
    "index.ts:4",
    "steamharness.json:1",
  ]);
  expect(places((await ask("references", at('id: "ops"'), { context })).answer)).toEqual([
    "index.ts:11",
    "index.ts:18",
  ]);
});

test.each([
  ['id: "main"', "first", '"main"', '"first"'],
  ['id: "ops"', "运维", '"ops"', '"运维"'],
  ['title: "Ops"', 'A "b"', '"Ops"', '"A \\"b\\""'],
])("renaming %s changes every copy", async (text, newName, from, to) => {
  const { server, answer } = await ask("rename", at(text), { newName });
  await server.apply(answer);
  expect([server.text("index.ts"), server.text("steamharness.json")]).toEqual(
    [GROUPED, MANIFEST].map((source) => source.replaceAll(from, to)),
  );
});

test.each([
  ['id: "main"', "Main", "not a valid id"],
  ['id: "main"', "e1", "already has the id"],
  ['id: "ops"', "other", "Another group already has"],
  ['title: "Ops"', "Other", "already has the title"],
  ['title: "Ops"', " ", "blank"],
])("renaming %s to %j is refused", async (text, newName, reason) => {
  await expect(ask("rename", at(text), { newName })).rejects.toThrow(reason);
});

test("any other name is left to TypeScript", async () => {
  expect((await ask("prepareRename", at("workflow: flow"))).answer).toBeNull();
  expect((await ask("prepareRename", at('id: "main"'))).answer.placeholder).toBe("main");
});

test("workspace symbols match an id or a title", async () => {
  const server = await serverOn({ "a.ts": executor([entry(), entry({ id: '"send-mail"', title: '"发送邮件"' })]) });
  const names = async (query: string) =>
    (await server.request("workspace/symbol", { query })).map(({ name }: { name: string }) => name);
  expect([await names("SndM"), await names("邮件"), await names("")]).toEqual([
    ["send-mail"],
    ["发送邮件"],
    ["main", "send-mail"],
  ]);
});

test("a code lens shows the group and the default, with Run only for the extension, unless switched off", async () => {
  const titles = async (initializationOptions: object) => {
    const server = await serverOn({}, { initializationOptions });
    const lenses = await server.request(
      "textDocument/codeLens",
      await server.cursor("a.ts", withGroups('{ id: "a", title: "$(zap)" }', undefined)),
    );
    return lenses.map(({ command }: { command: { title: string } }) => command.title);
  };
  const run = "$(play)\u00a0Run";
  expect(await titles({ companion: true })).toEqual([run, "Open", "$\u200b(zap) · default", run, "Open"]);
  expect(await titles({})).toEqual(["$\u200b(zap) · default"]);
  expect(await titles({ entrypointLens: { codeLens: false } })).toEqual([]);
});

test("a rename reaches a re-exported executor's presets, as they are on disk now", async () => {
  const server = await serverOn({
    "steamharness.json": MANIFEST,
    "index.ts": 'export * from "./app";',
    "app.ts": GROUPED,
  });
  const cursor = await server.cursor("app.ts", at('id: "main"'));
  writeFiles(server.root, { "steamharness.json": `\n ${MANIFEST}` });
  await server.apply(await server.request("textDocument/rename", { ...cursor, newName: "first" }));
  expect(server.text("steamharness.json")).toBe(`\n ${MANIFEST.replace("main", "first")}`);
});
