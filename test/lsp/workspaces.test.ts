import { renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { serverOn } from "../support/server";
import { FLOW, single } from "../support/sources";
import { folderWith } from "../support/temporary";

const FAULTY = single({ title: '""' });
const BLANK = ["field-blank"];
const importing = (specifier: string, fields = {}) => single(fields, `import { flow } from "${specifier}";\n`);

test("a folder that moves or goes is followed by its own event alone", async () => {
  const server = await serverOn({
    "a/deep/index.ts": FAULTY,
    "main.ts": importing("./b/deep/flow"),
    "a/deep/flow.ts": `export ${FLOW}`,
  });
  expect(await server.problems()).toEqual({ "a/deep/index.ts": BLANK, "main.ts": ["workflow-unresolved"] });
  renameSync(join(server.root, "a"), join(server.root, "b"));
  await server.changedOnDisk("a", "b");
  expect(await server.problems()).toEqual({ "b/deep/index.ts": BLANK });
  rmSync(join(server.root, "b"), { recursive: true });
  await server.changedOnDisk("b");
  expect(await server.problems()).toEqual({ "main.ts": ["workflow-unresolved"] });
  expect(server.catalog.size).toBe(1);
});

test("roots that nest, come and go leave no doubles and no leftovers", async () => {
  const root = folderWith({ "one/index.ts": FAULTY, "one/inner/index.ts": FAULTY, "two/index.ts": FAULTY });
  const server = await serverOn(root, { workspaceFolders: null });
  const folders = (names: string[]) => names.map((name) => ({ uri: server.uri(name), name }));
  const change = async (added: string[], removed: string[]) => {
    await server.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
      event: { added: folders(added), removed: folders(removed) },
    });
    return [await server.problems(), server.catalog.size];
  };
  expect(await change(["one", "one/inner", "two"], [])).toEqual([
    { "one/index.ts": BLANK, "one/inner/index.ts": BLANK, "two/index.ts": BLANK },
    3,
  ]);
  expect(await change([], ["one", "two"])).toEqual([{ "one/inner/index.ts": BLANK }, 1]);
  expect(await change([], ["one/inner"])).toEqual([{}, 0]);
});

test("a lone file is checked with its imports, which are watched, until it closes", async () => {
  const server = await serverOn(
    { "index.ts": importing("./flow", { title: '""' }), "flow.ts": `export ${FLOW}` },
    { workspaceFolders: null },
  );
  await server.type("index.ts");
  expect(await server.problems()).toEqual({ "index.ts": BLANK });
  rmSync(join(server.root, "flow.ts"));
  await expect.poll(() => server.problems()).toEqual({ "index.ts": [...BLANK, "workflow-unresolved"] });
  await server.close("index.ts");
  expect([await server.problems(), server.catalog.size]).toEqual([{}, 0]);
});

test("a workspace opened through a link, with a loop in it, has each project once, under the opened path", async () => {
  const parent = folderWith({ "real/p/index.ts": FAULTY });
  symlinkSync(join(parent, "real"), join(parent, "link"), "junction");
  symlinkSync(join(parent, "real"), join(parent, "real/p/loop"), "junction");
  const server = await serverOn(join(parent, "link"));
  await server.changedOnDisk("p/loop", "p/loop/p/index.ts");
  expect([await server.problems(), server.catalog.size]).toEqual([{ "p/index.ts": BLANK }, 1]);
});

test("odd names and other spellings of a URI are one file", async () => {
  const name = "项目 é #1 100% [x]";
  const parent = folderWith({
    [`${name}/index.ts`]: importing("./流程", { title: '""' }),
    [`${name}/流程.ts`]: `export ${FLOW}`,
  });
  const server = await serverOn(join(parent, name));
  expect(await server.problems()).toEqual({ "index.ts": BLANK });
  await server.type(server.uri("index.ts").replace("index", "%69ndex"), importing("./流程"));
  expect([await server.problems(), server.catalog.size]).toEqual([{}, 1]);

  await server.type("file:///C:/P/flow.ts", `export ${FLOW}`);
  expect(await server.type("file:///c%3A/P/a.ts", importing("./flow"))).toEqual([]);
});

test("a file on disk and in a buffer have the same ranges", async () => {
  const text = 'workflow.defineBot({ /* 😀 */ entrypoints: [],\r\n/* 𠮷 */ defaultEntrypoint: "", engine: "agent" });';
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
  const server = await serverOn({ "a.ts": `\uFEFF${text}`, "b.ts": utf16 });
  await server.idle();
  const [first, second] = [...server.published.values()].map(({ diagnostics }) => diagnostics);
  expect(first?.map(({ range }) => range.start)).toEqual([
    { line: 0, character: 30 },
    { line: 1, character: 9 },
  ]);
  expect(second).toEqual(first);
  expect(await server.type("a.ts", text)).toEqual(first);
});

test("what is installed, built, hidden, ignored or excluded is not checked, open or closed", async () => {
  const skipped = [
    "node_modules/x/a.ts",
    "dist/a.ts",
    ".cache/a.ts",
    "out/a.ts",
    "src/a.gen.ts",
    "src/old/a.ts",
    "fixtures/a.ts",
    "a.d.ts",
  ];
  const files = Object.fromEntries([...skipped, "src/keep.gen.ts", "src/out/a.ts"].map((name) => [name, FAULTY]));
  const ignores = { ".gitignore": "out/\r\n*.gen.ts\r\n", "src/.gitignore": "/old\n!keep.gen.ts\n!out/\n" };
  const server = await serverOn(
    { ...files, ...ignores },
    { initializationOptions: { entrypointLens: { exclude: ["fixtures"] } } },
  );
  await server.type("out/a.ts");
  const kept = { "src/keep.gen.ts": BLANK, "src/out/a.ts": BLANK };
  expect(await server.problems()).toEqual(kept);

  writeFiles(server.root, { ".gitignore": "*.gen.ts" });
  await server.changedOnDisk(".gitignore");
  await server.connection.sendNotification("workspace/didChangeConfiguration", {
    settings: { entrypointLens: { exclude: ["src/**/a.ts"] } },
  });
  expect(await server.problems()).toEqual({ "src/keep.gen.ts": BLANK, "out/a.ts": BLANK, "fixtures/a.ts": BLANK });
});

test("a workspace with no SteamHarness code gets nothing, and loads no parser", async () => {
  const tripwire =
    'require.extensions[".js"] = ((load) => (module, path) => path.endsWith("typescript.js") ? process.exit(9) : load(module, path))(require.extensions[".js"]);';
  const root = folderWith({
    "package.json": "{",
    "a.ts": "defineBot(); const x = [",
    "bundle.js": "x".repeat(6e6),
    "tripwire.cjs": tripwire,
  });
  const server = await serverOn(root, {}, ["--require", join(root, "tripwire.cjs")]);
  await server.request("textDocument/completion", await server.cursor("a.ts", "const workflow = ▮"));
  expect(await server.problems()).toEqual({});
  expect(server.heard.filter((method) => method.startsWith("window/"))).toEqual([]);

  await server.send("a.ts", single());
  await expect.poll(() => server.process.exitCode).toBe(9);
});

test("the git side of a diff is ignored, and an untitled buffer is checked alone", async () => {
  const server = await serverOn({ "index.ts": single() });
  await server.send(server.uri("index.ts").replace("file:", "git:"), FAULTY);
  await server.type("untitled:Untitled-1", importing("./nowhere", { title: '""' }));
  expect(await server.problems()).toEqual({ "untitled:Untitled-1": BLANK });
});

test("a chain of 5,000 re-exports resolves", async () => {
  const link = (index: number) => `export ${index % 2 ? "*" : "{ flow }"} from "./${index + 1}";`;
  const chain = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`${index}.ts`, link(index)]));
  const server = await serverOn({
    ...chain,
    "5000.ts": `export ${FLOW}`,
    "index.ts": importing("./0", { title: '""' }),
  });
  expect(await server.problems()).toEqual({ "index.ts": BLANK });
});

test.skipIf(process.platform === "win32")(
  "an unreadable import is reported, and so are the other projects",
  async () => {
    const root = folderWith({ "a.ts": importing("./flow"), "b.ts": FAULTY });
    // Unlike a mode, a link to itself stops root too.
    symlinkSync("flow.ts", join(root, "flow.ts"));
    expect(await (await serverOn(root)).problems()).toEqual({ "flow.ts": ["file-skipped"], "b.ts": BLANK });
  },
);

test("what the editor cannot watch is watched: a lone file's missing import, and a folder behind a link", async () => {
  const lone = await serverOn(
    { "index.ts": importing("./flows/flow"), "flows/other.ts": "" },
    { workspaceFolders: null },
  );
  await lone.type("index.ts");
  writeFiles(lone.root, { "flows/flow.ts": `export ${FLOW}` });
  await expect.poll(() => lone.problems()).toEqual({});

  const parent = folderWith({ "app/index.ts": importing("./shared/flow"), "shared/flow.ts": `export ${FLOW}` });
  symlinkSync(join(parent, "shared"), join(parent, "app/shared"), "junction");
  const linked = await serverOn(join(parent, "app"));
  expect(await linked.problems()).toEqual({});
  writeFiles(parent, { "shared/flow.ts": FLOW });
  await expect.poll(() => linked.problems()).toEqual({ "index.ts": ["workflow-unresolved"] });
});

test.runIf(process.platform === "linux")("a root that is deleted and made again is still watched", async () => {
  const root = join(folderWith({ "root/index.ts": FAULTY }), "root");
  const server = await serverOn(root, { capabilities: {} });
  expect(await server.problems()).toEqual({ "index.ts": BLANK });
  rmSync(root, { recursive: true });
  await expect.poll(() => server.problems()).toEqual({});
  writeFiles(root, { "again.ts": FAULTY });
  await expect.poll(() => server.problems()).toEqual({ "again.ts": BLANK });
});
