import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { serverOn } from "../support/server";
import { FLOW, OPS, single, withGroups } from "../support/sources";

const IMPORTING = single({}, 'import { flow } from "./flows/flow";\n');
const PROJECT = { "index.ts": IMPORTING, "flows/flow.ts": `export ${FLOW}` };

test("a diagnostic has its range, code, source and related location, and goes when the fault does", async () => {
  const server = await serverOn({});
  const [conflict] = await server.type("index.ts", withGroups(OPS, OPS.replace("10", "20")));
  expect(conflict).toMatchObject({
    range: { start: { line: 17, character: 47 }, end: { line: 17, character: 49 } },
    severity: 1,
    code: "group-conflict",
    source: "entrypoint-lens",
    relatedInformation: [{ location: { uri: server.uri("index.ts"), range: { start: { line: 10 } } } }],
  });
  expect(await server.type("index.ts", withGroups(OPS, OPS))).toEqual([]);
});

test("an unsaved edit of an import rechecks its closed importer, and closing it goes back to the disk", async () => {
  const server = await serverOn(PROJECT);
  await server.type("flows/flow.ts", FLOW);
  expect(await server.problems()).toEqual({ "index.ts": ["workflow-unresolved"] });
  await server.close("flows/flow.ts");
  expect(await server.problems()).toEqual({});
});

test("the open file does not wait for the scan", async () => {
  const filler = Object.fromEntries(
    Array.from({ length: 2000 }, (_, index) => [`p${index % 50}/${index}.ts`, "workflow.defineBot({ entrypoints })"]),
  );
  const server = await serverOn(filler);
  await server.type("index.ts", single({ title: '""' }));
  expect(server.published.size).toBeLessThan(2000);
  expect(Object.keys(await server.problems())).toHaveLength(2001);
});

test("of a burst of edits, the last is answered and most are dropped", async () => {
  const server = await serverOn({});
  await server.type("index.ts", single());
  const last = server.diagnosticsOf("index.ts", 101);
  server.process.kill(process.platform === "win32" ? 0 : "SIGSTOP");
  await Promise.all(
    Array.from({ length: 100 }, (_, index) =>
      server.send("index.ts", single({ title: index === 99 ? '""' : `"${index}"` })),
    ),
  );
  server.process.kill(process.platform === "win32" ? 0 : "SIGCONT");
  expect(await last).toMatchObject([{ code: "field-blank" }]);
  expect(server.heard.filter((method) => method.endsWith("publishDiagnostics")).length).toBeLessThan(50);
});

test("a client with no capability and no custom message is served, and changes on disk are still followed", async () => {
  const server = await serverOn(PROJECT, { capabilities: {}, initializationOptions: undefined });
  expect(await server.problems()).toEqual({});
  rmSync(join(server.root, "flows"), { recursive: true });
  await expect.poll(() => server.problems()).toEqual({ "index.ts": ["workflow-unresolved"] });
  writeFiles(server.root, { "flows/flow.ts": `export ${FLOW}` });
  await expect.poll(() => server.problems()).toEqual({});
  writeFiles(server.root, { "flows/flow.ts": FLOW });
  await expect.poll(() => server.problems()).toEqual({ "index.ts": ["workflow-unresolved"] });
  expect(new Set(server.heard)).toEqual(new Set(["textDocument/publishDiagnostics"]));
});

test("messages are in the client's language", async () => {
  const server = await serverOn({}, { locale: "zh-CN" });
  const [blank] = await server.type("index.ts", single({ title: '""' }));
  expect(blank?.message).toContain('"title" 为空。请填写内容。');
  expect(blank?.codeDescription?.href).toMatch(/rules\/zh-cn\/field-blank/);
});

test("the tree hears only of the project that changed, and not of an edit that it does not show", async () => {
  const server = await serverOn({ "a/index.ts": single(), "b/index.ts": single() });
  await server.idle();
  const [other] = [...server.catalog.values()].filter(({ path }) => path === "b/index.ts");
  const toldAfter = async (text: string) => {
    server.heard.length = 0;
    await server.type("a/index.ts", text);
    await server.idle();
    return server.heard.filter((method) => method.startsWith("entrypointLens/"));
  };
  expect(await toldAfter(`// moved down\n${single({ createInput: "() => 1" })}`)).toEqual([]);
  expect(await toldAfter(single({ title: '"New"' }))).toEqual(["entrypointLens/catalogChanged"]);
  expect(server.catalog.get(other?.key ?? "")).toBe(other);

  await server.request("entrypointLens/outline", {
    project: other?.key.replace("/b/index", "/a/index"),
    entrypoint: "0:main",
  });
  expect(await toldAfter(single({ title: '"New"', tools: '[{ name: "mail" }]' }))).toEqual([
    "entrypointLens/outlineChanged",
  ]);
});
