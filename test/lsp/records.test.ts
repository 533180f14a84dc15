import { expect, test } from "vitest";
import { record } from "../support/records";
import { serverOn } from "../support/server";

const NAME = "a.approval.json";
const pretty = (value: unknown) => JSON.stringify(value, null, 2);
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

test("each failing field is marked once, the lens has the route, and no fix asserts anything", async () => {
  const server = await serverOn({});
  const found = await server.type(
    NAME,
    pretty(record({ candidate: { operation: "" }, evaluation: { independent: undefined } })),
  );
  expect(found.map(({ code, range }) => [code, range.start])).toEqual([
    ["candidate_incomplete", { line: 4, character: 17 }],
    ["independent_evaluation_missing", { line: 17, character: 2 }],
  ]);
  const textDocument = { uri: server.uri(NAME) };
  expect(await server.request("textDocument/codeLens", { textDocument })).toMatchObject([
    { command: { title: "Needs more evidence · needs_evidence" } },
  ]);
  expect(
    await server.request("textDocument/codeAction", { textDocument, range: WHOLE, context: { diagnostics: found } }),
  ).toEqual([]);
  await server.close(NAME);
  expect(await server.problems()).toEqual({});
});

test("a misspelt key and a quoted boolean are respelt", async () => {
  const server = await serverOn({});
  const good = pretty(record());
  await server.type(NAME, good.replace("evidenceVersion", "evidence_version").replace("false", '"False"'));
  for (const title of ['Change to "evidenceVersion"', "Change to false"]) {
    const [first] = await server.request("textDocument/codeAction", {
      textDocument: { uri: server.uri(NAME) },
      range: WHOLE,
      context: { diagnostics: [] },
    });
    expect(first.title).toBe(title);
    await server.apply(first.edit);
  }
  expect([server.text(NAME), await server.type(NAME)]).toEqual([good, []]);
});

test("bad syntax is left to VS Code but told to other editors, and other JSON is left alone", async () => {
  expect(await (await serverOn({})).type(NAME, "{")).toEqual([]);
  const other = await serverOn({}, { initializationOptions: {} });
  await other.send("a.json", "{");
  await other.type(NAME, "{");
  expect(await other.problems()).toEqual({ [NAME]: ["record-syntax"] });
});

test("a folder is assessed with the editor's text in place of the disk's", async () => {
  const server = await serverOn({
    "in/a.json": pretty(record()),
    "in/b.jsonl": `${JSON.stringify(record())}\n{\n`,
    "in/notes.txt": "",
  });
  const inputs = [
    { uri: server.uri("in") },
    { uri: server.uri("in/a.json"), text: pretty(record({ evidence: null })) },
  ];
  expect((await server.request("entrypointLens/assess", { inputs })).files).toMatchObject([
    { records: [{ line: 1, route: { code: "evidence_not_fresh" } }] },
    {
      records: [
        { line: 1, route: { status: "ready_for_approval" } },
        { line: 2, refusal: { message: expect.stringContaining("ends too early") } },
      ],
    },
  ]);
});
