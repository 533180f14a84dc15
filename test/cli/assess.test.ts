import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../support/cli";
import { record } from "../support/records";
import { folderWith } from "../support/temporary";

const READY = JSON.stringify(record());
const STALE = JSON.stringify(record({ evidence: { status: "stale" } }));
const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("json is one line for each routed record, and a refusal hides none of them", () => {
  const { status, stdout, stderr } = cli(folderWith({}), ["assess", "--format", "json", "-"], {
    input: `${READY}\n{"a\n${STALE}\n`,
  });
  const [first, second] = jsonLines(stdout);
  expect(Object.keys(first)).toEqual(["status", "code", "candidateId", "next", "executionPerformed", "file", "gates"]);
  expect(second.gates[1]).toMatchObject({
    gate: "evidence",
    state: "failed",
    failures: [{ field: "evidence.status", found: "stale", needed: '"fresh"' }],
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^-:2:2: This is not valid JSON/)]);
});

test("the example records take each route, in a table with a summary", () => {
  const { status, stdout } = cli("examples", ["assess", "approvals"]);
  expect(stdout).toContain(
    "5 records: 1 escalated, 1 ready_for_approval, 1 needs_independent_review, 1 needs_evidence, 1 approval_required.",
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining("Nothing was approved, sent or executed.")]);
});

test.each([
  ["ready.json", 0, ""],
  ["gone.json", 2, "no such file"],
  ["empty", 2, "No JSON file"],
  ["huge.json", 2, "64 MB"],
])("%s exits with %i", (name, code, complaint) => {
  const cwd = folderWith({ "ready.json": READY, "huge.json": "", "empty/notes.txt": "" });
  truncateSync(join(cwd, "huge.json"), 65 * 1024 * 1024);
  expect(cli(cwd, ["assess", name], { node: ["--max-old-space-size=32"] })).toMatchObject({
    status: code,
    stderr: expect.stringContaining(complaint),
  });
});

test("assessing loads no TypeScript parser", () => {
  const cwd = folderWith({
    "a.json": READY,
    "list.cjs": 'process.on("exit", () => console.error(Object.keys(require.cache).join()));',
  });
  const loaded = (...args: string[]) => cli(cwd, args, { node: ["--require", "./list.cjs"] }).stderr;
  expect(loaded("assess", "a.json")).not.toContain("typescript.js");
  expect(loaded("check", join(process.cwd(), "examples"))).toContain("typescript.js");
});

test("a folder's records are found behind links and in dist, each once, with what was not read", () => {
  const cwd = folderWith({
    "in/dist/a.json": READY.replace("{", '{"notes":1,'),
    "out/b.json": STALE,
    "in/.vscode/settings.json": "{}",
  });
  symlinkSync(join(cwd, "out"), join(cwd, "in/link"), "junction");
  symlinkSync(join(cwd, "in"), join(cwd, "in/loop"), "junction");
  const { status, stdout } = cli(cwd, ["assess", "--format", "json", "in"]);
  const routes = jsonLines(stdout);
  expect([status, routes]).toMatchObject([
    1,
    [{ file: "in/dist/a.json", unread: ["notes"] }, { file: "in/link/b.json" }],
  ]);
});

const filesAssessed = (cwd: string, path: string) => {
  const { status, stdout } = cli(cwd, ["assess", "--format", "json", path]);
  return [status, ...jsonLines(stdout).map(({ file }) => file)];
};

test("a folder's tool files are passed over, but no record that is named like one", () => {
  const tools = ["package", "package-lock", "tsconfig.build", "steamharness", "record.schema"];
  const cwd = folderWith({
    ...Object.fromEntries(tools.map((name) => [`${name}.json`, "{}"])),
    "release-lock.json": READY,
    "tsconfig-change.approval.json": STALE,
  });
  expect(filesAssessed(cwd, ".")).toEqual([1, "release-lock.json", "tsconfig-change.approval.json"]);
  expect(cli(cwd, ["assess", "package.json"]).status).toBe(2);
});

test.skipIf(process.platform === "win32")("a pipe in a folder is not waited for", () => {
  const cwd = folderWith({ "a.json": READY });
  execFileSync("mkfifo", [join(cwd, "pipe.json")]);
  expect(filesAssessed(cwd, ".")).toEqual([0, "a.json"]);
});

test("wildcards that no shell expanded are expanded, and every other character stands for itself", () => {
  const cwd = folderWith({
    "记录 (1)/[a]1.json": READY,
    "记录 (1)/a2.json": READY,
    "记录 (1)/package.json": "{}",
    "记录 (1)/old/a3.json": STALE,
  });
  expect(filesAssessed(cwd, join("记录 (1)", "*.json"))).toEqual([0, "记录 (1)/[a]1.json", "记录 (1)/a2.json"]);
  expect(filesAssessed(cwd, join("* (1)", "[a]?.json"))).toEqual([0, "记录 (1)/[a]1.json"]);
  expect(filesAssessed(cwd, join("*", "o*"))).toEqual([1, "记录 (1)/old/a3.json"]);
  expect(cli(cwd, ["assess", "*.jsonl"])).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
});

test("the manual's first record prints what the manual says", () => {
  const manual = readFileSync("docs/approval-records.md", "utf8");
  const block = (language: string) => manual.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "no such block";
  const { stdout } = cli(folderWith({ "count.approval.json": block("json") }), ["assess", "count.approval.json"]);
  expect(stdout).toContain(block("text"));
});
