import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Client } from "../support/client";
import { serverOn } from "../support/server";
import { OPS, withGroups } from "../support/sources";

const SCRAPS = [
  '"',
  "`",
  "{",
  "}",
  "[",
  "]",
  "(",
  ")",
  ",",
  ":",
  "...",
  "/*",
  "//",
  "\n",
  "😀",
  " as ",
  "workflow.",
  "group: ",
  "x",
  "",
];
const REFUSED = -32803;

/** Every range in `answer` that is about `document` must lie inside it, and its edits must not overlap. */
function expectInside(document: TextDocument, answer: unknown) {
  JSON.stringify(answer, (key, value) => {
    const uri = value?.uri ?? value?.textDocument?.uri;
    if (uri && uri !== document.uri) return undefined;
    if (key === "edits") TextDocument.applyEdits(document, value);
    if (key !== "range") return value;
    const [start, end] = [document.offsetAt(value.start), document.offsetAt(value.end)];
    expect({ start: document.positionAt(start), end: document.positionAt(Math.max(start, end)) }).toEqual(value);
    return undefined;
  });
}

async function askEverything(server: Client, name: string, text: string, offset: number) {
  const diagnostics = await server.type(name, text);
  await server.idle();
  const document = TextDocument.create(server.uri(name), "", 0, text);
  const at = { textDocument: { uri: document.uri }, position: document.positionAt(offset) };
  const range = { start: document.positionAt(0), end: document.positionAt(text.length) };
  const projects = [...server.catalog.values()].filter(({ path }) => path === name);
  expect(diagnostics.filter(({ code }) => code === "rule-failed")).toEqual([]);
  const requests: [string, object][] = [
    ...["completion", "hover", "definition", "prepareRename", "codeLens"].map((method): [string, object] => [
      `textDocument/${method}`,
      at,
    ]),
    ["textDocument/references", { ...at, context: { includeDeclaration: true } }],
    ["textDocument/rename", { ...at, newName: "renamed" }],
    ["textDocument/codeAction", { ...at, range, context: { diagnostics, only: ["quickfix", "source"] } }],
    ["workspace/symbol", { query: "" }],
    ...projects.flatMap(({ key: project, groups }) => {
      const entrypoint = groups[0]?.entrypoints[0]?.key ?? "";
      const move = { kind: "move", entrypoints: [entrypoint], group: { title: "New" } };
      return ["outline", "locate", "structure", "page", "checkEdit"].map((method): [string, object] => [
        `entrypointLens/${method}`,
        { project, entrypoint, ...move },
      ]);
    }),
  ];
  const answers = requests.map(([method, params]) =>
    server
      .request(method, params)
      .catch((error) =>
        error.code === REFUSED ? null : Promise.reject(new Error(`${method}: ${error.message}\n${text}`)),
      ),
  );
  expectInside(document, [diagnostics, await Promise.all(answers)]);
  return projects.length;
}

test.each([
  "billing/index.ts",
  "support-desk/index.ts",
  "billing/flows/reminders.ts",
  "billing/steamharness.json",
  "approvals/write.approval.json",
])("no request fails on a mutated %s", async (name) => {
  const server = await serverOn(resolve("examples"));
  const original = readFileSync(`examples/${name}`, "utf8");
  const mutation = fc.record({ at: fc.nat(original.length), cut: fc.nat(12), scrap: fc.constantFrom(...SCRAPS) });
  for (const mutations of fc.sample(fc.array(fc.noBias(mutation), { minLength: 1, maxLength: 3 }), {
    seed: 38,
    numRuns: 120,
  })) {
    const text = mutations
      .reduce((sofar, { at, cut, scrap }) => sofar.slice(0, at) + scrap + sofar.slice(at + cut), original)
      .toWellFormed();
    await askEverything(server, name, text, mutations[0]?.at ?? 0);
  }
  expect(server.errors).toEqual([]);
});

test("every prefix of an executor is answered, and stays in the tree once its call is open", async () => {
  const server = await serverOn({});
  const source = withGroups(OPS, OPS);
  const opened = source.indexOf("defineExecutor(") + "defineExecutor(".length;
  for (let length = 0; length <= source.length; length++) {
    expect(await askEverything(server, "index.ts", source.slice(0, length), length)).toBe(length < opened ? 0 : 1);
  }
});
