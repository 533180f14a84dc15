// Which files `check` looks at, and how it names them.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, openSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, cli } from "../support/cli";
import { writeFiles } from "../support/folder";
import { FLOW, single } from "../support/sources";
import { folderWith } from "../support/temporary";

const FAULTY = single({ title: '""' });
const manifestFor = (entry: string) => JSON.stringify({ entries: [{ entryId: "main", entry }] });

const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd, stdio: "pipe" });

function diagnostics(cwd: string, ...args: string[]): { file: string; code: string }[] {
  return JSON.parse(cli(cwd, ["check", "--format", "json", ...args]).stdout).diagnostics;
}

const faultyFiles = (cwd: string, ...args: string[]) =>
  diagnostics(cwd, ...args).flatMap(({ file, code }) => (code === "field-blank" ? [file] : []));

const TRACKED = ["a.gen.ts", `out/${"long".repeat(40)}/a.ts`, "out/深/a.ts"];

function repository(...initOptions: string[]) {
  const names = [...TRACKED, "b.gen.ts", "out/b.ts", "out/深/b.ts", "out/other/a.ts"];
  const cwd = folderWith({
    ".gitignore": "out/\n*.gen.ts\n",
    ...Object.fromEntries(names.map((name) => [name, FAULTY])),
  });
  git(cwd, "init", ...initOptions);
  git(cwd, "add", "--force", ".gitignore", ...TRACKED);
  return cwd;
}

test.each([
  ["as usual", [], ["--index-version", "2"]],
  ["with extended flags", [], ["--skip-worktree", "a.gen.ts"]],
  ["of version 4", [], ["--index-version", "4"]],
  ["that is split", [], ["--split-index"]],
  ["of SHA-256", ["--object-format=sha256"], ["--refresh"]],
])("what git tracks is checked though it is ignored, with an index %s", (_, initOptions, updateOptions) => {
  const cwd = repository(...initOptions);
  git(cwd, "update-index", ...updateOptions);
  expect(faultyFiles(cwd)).toEqual(TRACKED);
});

test("the same holds in a linked working tree, and no program of the repository's settings runs", () => {
  const cwd = repository();
  git(cwd, "commit", "--message", "First");
  const linked = join(folderWith({}), "linked");
  git(cwd, "worktree", "add", linked);
  git(cwd, "config", "core.fsmonitor", "touch ran; false");
  expect(faultyFiles(linked)).toEqual(TRACKED);
  expect(existsSync(join(linked, "ran"))).toBe(false);
});

test.each([".flows/index.ts", "dist/index.ts", "ignored/index.ts"])(
  "a manifest's entry is checked at %s, unless the user excludes it",
  (name) => {
    const cwd = folderWith({
      "steamharness.json": manifestFor(name),
      [name]: FAULTY,
      ".gitignore": "ignored",
      "z.ts": FAULTY,
    });
    expect(faultyFiles(cwd)).toEqual([name, "z.ts"]);
    expect(faultyFiles(cwd, "--exclude", name.split("/")[0] ?? "")).toEqual(["z.ts"]);
  },
);

test("a project gets the same result whichever part of it is named, and from any folder", () => {
  const entries = ["src/index.ts", "other.ts"].map((entry, index) => ({ entryId: `e${index}`, entry }));
  const cwd = folderWith({
    "app/steamharness.json": JSON.stringify({ entries }),
    "app/src/index.ts": single({ title: '""' }, 'import { flow } from "../flows/flow";\n'),
    "app/flows/flow.ts": `export ${FLOW}`,
    "app/other.ts": FAULTY,
  });
  const codes = (...found: ReturnType<typeof diagnostics>) => found.map(({ code }) => code).toSorted();
  const expected = codes(...diagnostics(cwd).filter(({ file }) => file !== "app/other.ts"));
  expect(expected).toContain("field-blank");
  for (const path of ["app/src/index.ts", "app/src", "app/flows/flow.ts"])
    expect(codes(...diagnostics(cwd, path))).toEqual(expected);
  expect(codes(...diagnostics(join(cwd, "app/flows")))).toEqual(expected);
});

test("the summary counts the projects that no manifest registers", () => {
  const { stdout } = cli("examples", ["check", "--format", "json", "billing", folderWith({ "index.ts": single() })]);
  expect(JSON.parse(stdout).summary).toMatchObject({ projects: 2, loose: 1 });
});

test("a broken manifest above a named file is reported", () => {
  const cwd = folderWith({ "steamharness.json": "{", "src/index.ts": single() });
  expect(diagnostics(cwd, "src/index.ts")).toContainEqual(expect.objectContaining({ code: "manifest-syntax" }));
});

test("a folder named by two paths is checked once", () => {
  const cwd = folderWith({ "real/index.ts": FAULTY });
  symlinkSync(join(cwd, "real"), join(cwd, "link"), "junction");
  expect(faultyFiles(cwd, "link", "real", "link/index.ts")).toEqual(["real/index.ts"]);
});

test("github and sarif give paths from the repository's root", () => {
  const root = folderWith({ "apps/billing/index.ts": FAULTY });
  git(root, "init");
  const printed = (format: string) => cli(join(root, "apps/billing"), ["check", "--format", format]).stdout;
  expect(printed("github")).toContain("::error file=apps/billing/index.ts,");
  expect(printed("sarif")).toContain('"uri": "apps/billing/index.ts"');
  expect(printed("json")).toContain('"file": "index.ts"');
});

test.runIf(process.platform === "linux")("a name that is not UTF-8 is reported, until it is excluded", () => {
  const cwd = folderWith({ "index.ts": single() });
  const inGbk = (suffix: string) =>
    Buffer.concat([Buffer.from(`${cwd}/`), Buffer.from(`\xc8\xd5\xb1\xa8${suffix}`, "latin1")]);
  mkdirSync(inGbk("-old"));
  for (const suffix of ["-old/index.ts", "-old.ts", ".txt"]) writeFileSync(inGbk(suffix), FAULTY);
  writeFiles(cwd, { "\uFFFD/index.ts": single() });
  expect(diagnostics(cwd).map(({ code }) => code)).toEqual(["file-skipped", "file-skipped"]);
  expect(cli(cwd, ["check"])).toMatchObject({ status: 2, stderr: expect.stringContaining("name is not UTF-8") });
  expect(cli(cwd, ["check", "--exclude", "*-old*"]).status).toBe(0);
});

test.runIf(process.platform === "linux")("standard error that cannot be written does not change the exit code", () => {
  const { status } = spawnSync(process.execPath, [CLI, "check", "nope"], {
    stdio: ["ignore", "ignore", openSync("/dev/full", "w")],
  });
  expect(status).toBe(2);
});
