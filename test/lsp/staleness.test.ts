import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { disk } from "../../server/src/host/disk";
import { writeFiles } from "../support/folder";
import { serverOn } from "../support/server";
import { FLOW, single } from "../support/sources";
import { folderWith } from "../support/temporary";

const FAULTY = single({ title: '""' });
const BLANK = ["field-blank"];

test("an unmodified document goes with its file, and comes back with it", async () => {
  const server = await serverOn({ "a.ts": FAULTY });
  await server.type("a.ts");
  const move = async (from: string, to: string) => {
    renameSync(join(server.root, from), join(server.root, to));
    await server.changedOnDisk(from, to);
    return server.problems();
  };
  expect(await move("a.ts", "b.ts")).toEqual({ "b.ts": BLANK });
  expect(await move("b.ts", "a.ts")).toEqual({ "a.ts": BLANK });
});

test("a fix reads an import as it is on disk now, though no event told of a change of the same size", async () => {
  const server = await serverOn({
    "index.ts": single({ title: "TITLE" }, `import { TITLE } from "./title";\n${FLOW}`),
    "title.ts": 'export const TITLE = "Old";',
  });
  const [{ range } = {}] = await server.type("index.ts");
  const request = { textDocument: { uri: server.uri("index.ts") }, range, context: { diagnostics: [] } };
  const offered = async () => JSON.stringify(await server.request("textDocument/codeAction", request));
  // Only a file that has lain still is known by its stamp.
  await expect.poll(() => disk.stampOf(join(server.root, "title.ts")), { interval: 200 }).toBeDefined();
  expect(await offered()).toContain("Old");
  writeFiles(server.root, { "title.ts": 'export const TITLE = "New";' });
  await expect.poll(() => disk.stampOf(join(server.root, "title.ts")), { interval: 200 }).toBeDefined();
  expect(await offered()).toContain("New");
});

test("a document with unsaved work stays, until the editor says that it has none", async () => {
  const server = await serverOn({ "a.ts": single() });
  await server.type("a.ts", FAULTY);
  rmSync(join(server.root, "a.ts"));
  await server.changedOnDisk("a.ts");
  expect(await server.problems()).toEqual({ "a.ts": BLANK });
  await server.saved("a.ts");
  expect(await server.problems()).toEqual({});
});

test("a file that is open by its real path and through a link is one project, shown where it was last edited", async () => {
  const parent = folderWith({ "real/index.ts": FAULTY });
  symlinkSync(join(parent, "real"), join(parent, "link"), "junction");
  const server = await serverOn(join(parent, "link"));
  const real = server.uri("../real/index.ts");
  const shown = async () => [Object.keys(await server.problems()), server.catalog.size];
  await server.type(real, FAULTY);
  expect(await shown()).toEqual([[expect.stringMatching(/real\/index.ts$/)], 1]);
  await server.type("index.ts");
  expect(await shown()).toEqual([["index.ts"], 1]);
  await server.close("index.ts");
  expect(await shown()).toEqual([[expect.stringMatching(/real\/index.ts$/)], 1]);
  await server.close(real);
  expect(await shown()).toEqual([["index.ts"], 1]);

  writeFiles(parent, { "real/index.ts": single() });
  await server.changedOnDisk("index.ts");
  expect(await shown()).toEqual([[], 1]);
});

test("an entry in a hidden folder is checked for as long as the manifest names it", async () => {
  const manifest = (entry: string) => JSON.stringify({ entries: [{ entryId: "main", entry }] });
  const server = await serverOn({ "steamharness.json": manifest(".a/index.ts"), ".a/index.ts": FAULTY });
  expect((await server.problems())[".a/index.ts"]).toContain("field-blank");
  await server.type("steamharness.json", manifest("index.ts"));
  expect([(await server.problems())[".a/index.ts"], server.catalog.size]).toEqual([undefined, 0]);
});

test("an ignored file is checked while git tracks it", async () => {
  const server = await serverOn({ ".gitignore": "out", "out/a.ts": FAULTY });
  const git = async (event: string, ...args: string[]) => {
    execFileSync("git", args, { cwd: server.root, stdio: "pipe" });
    await server.changedOnDisk(event);
    return server.problems();
  };
  await server.idle();
  expect(await git(".git", "init")).toEqual({});
  expect(await git(".git/index", "add", "--force", "out")).toEqual({ "out/a.ts": BLANK });
  expect(await git(".git/index", "rm", "--cached", "out/a.ts")).toEqual({});
});

test("the same holds where the server does the watching", async () => {
  const cwd = folderWith({ ".gitignore": "out", "out/a.ts": FAULTY });
  execFileSync("git", ["init"], { cwd, stdio: "pipe" });
  const server = await serverOn(cwd, { capabilities: {} });
  expect(await server.problems()).toEqual({});
  execFileSync("git", ["add", "--force", "out"], { cwd });
  await expect.poll(() => server.problems()).toEqual({ "out/a.ts": BLANK });
});

test("a client that offers to watch files and reports nothing still hears of changes", async () => {
  const files = { "index.ts": single({}, 'import { flow } from "./flow";\n'), "flow.ts": `export ${FLOW}` };
  const server = await serverOn(files, { initializationOptions: undefined });
  expect(await server.problems()).toEqual({});
  writeFiles(server.root, { "flow.ts": FLOW });
  await expect.poll(() => server.problems()).toEqual({ "index.ts": ["workflow-unresolved"] });
});

test("a client without documentChanges gets its edits as changes", async () => {
  const server = await serverOn({}, { capabilities: {}, initializationOptions: undefined });
  const at = await server.cursor("index.ts", single({ id: '"ma▮in"' }));
  const edit = await server.request("textDocument/rename", { ...at, newName: "other" });
  const renamed = expect.objectContaining({ newText: expect.stringContaining("other") });
  expect(edit).toEqual({ changes: { [server.uri("index.ts")]: [renamed, renamed] } });
});

test("bad syntax is reported in a closed file, and left to TypeScript in an open one", async () => {
  const server = await serverOn({ "index.ts": `${single()}const = ;` });
  expect(await server.problems()).toEqual({ "index.ts": ["syntax-error"] });
  expect(await server.type("index.ts")).toEqual([]);
});

test("a message that is not JSON is passed over, and the server ends with its input", async () => {
  const server = await serverOn({ "index.ts": FAULTY });
  await server.idle();
  server.process.stdin.write("Content-Length: 3\r\n\r\n{{{");
  expect(await server.problems()).toEqual({ "index.ts": BLANK });
  server.process.stdin.end();
  await expect.poll(() => server.process.exitCode).toBe(0);
});
