import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../support/cli";
import { FLOW, OPS, single, withGroups } from "../support/sources";
import { folderWith } from "../support/temporary";

const WARNED = single({ owner: "1" });
const HOSTILE = String.raw`"\u001b[31m\u009b\n::error::a ##[error]b %0A"`;

test("json has the documented shape, sorted by file and position", () => {
  const { status, stdout } = cli(
    folderWith({ "b/index.ts": WARNED, "a/index.ts": withGroups(OPS, OPS.replace("10", "2")) }),
    ["check", "--format", "json"],
  );
  const span = (line: number, column: number, length: number) => ({
    start: { line, column },
    end: { line, column: column + length },
  });
  const message = expect.any(String);
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [
      {
        file: "a/index.ts",
        code: "group-conflict",
        severity: "error",
        message,
        ...span(18, 48, 1),
        related: [{ file: "a/index.ts", ...span(11, 48, 2), message }],
      },
      { file: "b/index.ts", code: "field-unknown", severity: "warning", message, ...span(11, 7, 5), related: [] },
    ],
    summary: { projects: 2, loose: 2, entrypoints: 3, errors: 1, warnings: 1 },
  });
  expect(status).toBe(1);
});

test("pretty underlines by display width, with no colour off a terminal", () => {
  const { stdout } = cli(folderWith({ "a.ts": "workflow.defineBot({ /*中😀*/ entrypoints });" }), ["check"], {
    env: { CI: "true" },
  });
  expect(stdout).toContain(
    `    1 | workflow.defineBot({ /*中😀*/ entrypoints });\n      | ${" ".repeat(30)}${"^".repeat(11)}\n`,
  );
  expect(stdout).toContain("Checked 1 project, 0 entrypoints: 1 error");
});

test.each([
  [["check"], 0, ""],
  [["check", "--max-warnings", "1"], 0, ""],
  [["check", "--max-warnings", "0"], 1, "Too many warnings"],
  [["check", "--exclude", "p", "--exclude", "q"], 2, "No executor or entrypoint was found"],
  [["check", "dist/index.ts"], 1, ""],
  [["check", "--exclude", "/p"], 2, "No executor"],
  [["check", "--exclude", "!x"], 0, ""],
  [["check", "gone"], 2, "gone: there is no such file or folder."],
  [["check", "--format", "xml"], 2, 'not "xml"'],
  [["check", "--max-warnings", "-1"], 2, "whole number"],
  [["check", "--nope"], 2, 'There is no option "--nope"'],
  [["chek", "--locale", "zh-cn"], 2, '没有 "chek" 命令'],
  [["assess"], 2, 'The argument "file" is missing'],
  [[], 2, "Usage:"],
  [["list", "--version"], 0, ""],
  [["list", "dist"], 0, ""],
])("%j exits with %i", (args, code, complaint) => {
  const { status, stderr } = cli(folderWith({ "p/index.ts": WARNED, "dist/index.ts": single({ id: "X" }) }), args);
  expect([status, stderr === ""]).toEqual([code, complaint === ""]);
  expect(stderr).toContain(complaint);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("past a limit the rest is still reported, under a cap on memory, and the exit is 2", () => {
  const cwd = folderWith({
    "big.ts": single() + "x;".repeat(30e6),
    "deep.ts": single() + "(".repeat(50_000),
    "ok.ts": WARNED,
  });
  const { status, stdout, stderr } = cli(cwd, ["check", "--format", "json"], { node: ["--max-old-space-size=64"] });
  expect(JSON.parse(stdout).diagnostics.map(({ code }: { code: string }) => code)).toEqual([
    "file-skipped",
    "file-skipped",
    "field-unknown",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/big.ts.*5 MB[^]*deep.ts.*200 levels/)]);
});

test("a broken manifest is a diagnostic, and hides nothing", () => {
  const cwd = folderWith({ "steamharness.json": "{\n  'name': 1 }", "index.ts": single() });
  expect(cli(cwd, ["list"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Main") });
  expect(cli(cwd, ["check"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("steamharness.json:2:3 error manifest-syntax"),
  });
});

test("--fix keeps the BOM, the line ends and the mode, and reports what is left", () => {
  const saved = (id: string) =>
    `\uFEFF${single({ id, owner: "1" }, `${FLOW}const ID = "main"; // 说明\n`).replaceAll("\n", "\r\n")}`;
  const cwd = folderWith({ "index.ts": saved("ID") });
  chmodSync(join(cwd, "index.ts"), 0o751);
  const { mode } = statSync(join(cwd, "index.ts"));
  const { status, stdout } = cli(cwd, ["check", "--fix"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("1 warning")]);
  expect(readFileSync(join(cwd, "index.ts"), "utf8")).toBe(saved('"main"'));
  expect([statSync(join(cwd, "index.ts")).mode, readdirSync(cwd)]).toEqual([mode, ["index.ts"]]);
});

test("--fix leaves a file whose bytes it could not keep", () => {
  const bytes = Buffer.from(`// caf\xe9\n${single({ workflow: "(flow)" })}`, "latin1");
  const cwd = folderWith({ "index.ts": bytes });
  expect(cli(cwd, ["check", "--fix"])).toMatchObject({ status: 2, stderr: expect.stringContaining("not UTF-8") });
  expect(readFileSync(join(cwd, "index.ts"))).toEqual(bytes);
});

test.each([["check"], ["list"], ["structure"], ["check", "--format", "json"]])(
  "the user's text stays text in %s",
  (...args) => {
    const source = withGroups(OPS, OPS.replace('"Ops"', HOSTILE)).replace('"Main"', HOSTILE);
    const { stdout } = cli(folderWith({ "package.json": '{ "name": "::error::x" }', "index.ts": source }), args);
    expect(stdout).toContain("::error::a");
    expect(stdout.replaceAll("\n", " ")).not.toMatch(/\p{Cc}|##\[/u);
    expect(stdout).not.toMatch(/^\s*::/m);
  },
);

test("github prints one annotation for each problem, with its text escaped", () => {
  const { stdout } = cli(folderWith({ "a,b/index.ts": single({ id: HOSTILE }).replace('"main"', HOSTILE) }), [
    "check",
    "--format",
    "github",
  ]);
  const [annotation, ...rest] = stdout.trimEnd().split("\n");
  expect(annotation).toMatch(
    /^::error file=a%2Cb\/index.ts,line=7,endLine=7,col=11,endColumn=\d+,title=entrypoint-lens\(id-invalid\)::".*%250A"/,
  );
  expect(rest).toEqual([expect.stringMatching(/^1 project is loose/), "Checked 1 project, 1 entrypoint: 1 error."]);
});

test("list draws the catalog, in the shell's language", () => {
  const cwd = folderWith({ "package.json": '{ "name": "shop" }', "index.ts": withGroups(undefined, OPS) });
  expect(cli(cwd, ["list"], { env: { LC_ALL: "zh_CN.UTF-8" } }).stdout).toBe(
    "shop  index.ts\n├─ Ops  ops\n│  └─ Main  e1\n└─ 未分组\n   └─ Main  main · 默认\n",
  );
});

test("a source that does not parse is named, gets no advice on its debris, and does not pass", () => {
  const source = withGroups(OPS, OPS).replace("    }),\n", "");
  const { status, stdout, stderr } = cli(folderWith({ "index.ts": source }), ["check"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("syntax error")]);
  expect(stdout).toContain("index.ts:12:13 error syntax-error");
  expect(stdout).not.toContain("field-");
});
