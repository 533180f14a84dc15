import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cacheIn, CLI, cli } from "../support/cli";
import { type FileMap, writeFiles } from "../support/folder";
import { FOLDERS, projectFile, projectPath } from "../support/histories";
import { FLOW, single } from "../support/sources";
import { folderWith } from "../support/temporary";

const PRELOADS = {
  // Files that were changed in the last seconds are always read. With this clock, none seems that new.
  "later.cjs": "const now = Date.now; Date.now = () => now() + 60_000;",
  "no-parser.cjs":
    'const load = require.extensions[".js"]; require.extensions[".js"] = (module, path) => path.endsWith("typescript.js") ? process.exit(9) : load(module, path);',
};

function project(files: FileMap) {
  const [cwd, home] = [folderWith(files), folderWith(PRELOADS)];
  const check = (args: string[] = [], ...preloads: (keyof typeof PRELOADS)[]) =>
    cli(cwd, ["check", ...args], { env: cacheIn(home), node: preloads.flatMap((name) => ["-r", join(home, name)]) });
  const cacheFiles = () =>
    readdirSync(home, { recursive: true, encoding: "utf8" })
      .filter((name) => dirname(name).endsWith("findings"))
      .map((name) => join(home, name));
  return { cwd, home, check, cacheFiles };
}

const IMPORTING = {
  "index.ts": single({ title: '""' }, 'import { flow } from "./flow";\n'),
  "flow.ts": `export ${FLOW}`,
};

test("a second run prints the same without the parser, also after the files were saved again unchanged", () => {
  const { cwd, check } = project(IMPORTING);
  const first = check([], "later.cjs");
  expect(first).toMatchObject({ status: 1, stdout: expect.stringContaining("field-blank") });
  expect(check([], "later.cjs", "no-parser.cjs")).toEqual(first);
  writeFiles(cwd, IMPORTING);
  expect(check([], "no-parser.cjs")).toEqual(first);
  expect(readdirSync(cwd).toSorted()).toEqual(["flow.ts", "index.ts"]);
});

test("--no-cache neither keeps nor uses anything", () => {
  const { check, cacheFiles } = project(IMPORTING);
  check(["--no-cache"]);
  expect(cacheFiles()).toEqual([]);
  check();
  expect(check(["--no-cache"], "no-parser.cjs").status).toBe(9);
});

test("a change that keeps a file's size and time of modification is seen", () => {
  const { cwd, check } = project(IMPORTING);
  const path = join(cwd, "flow.ts");
  utimesSync(path, 1000, 1000);
  check([], "later.cjs");
  writeFileSync(path, IMPORTING["flow.ts"].replace("const flow", "const flew"));
  utimesSync(path, 1000, 1000);
  expect(check([], "later.cjs").stdout).toContain("workflow-unresolved");
});

test.skipIf(process.platform === "win32")("an import that was missing and is now unreadable is seen", () => {
  const { cwd, check } = project({ "index.ts": single({}, 'import { flow } from "./sub/flow";\n') });
  expect(check().status).toBe(1);
  symlinkSync("sub", join(cwd, "sub"));
  expect(check().status).toBe(2);
});

test("each language and set of options has its own findings", () => {
  const { check } = project({ ...IMPORTING, "other.ts": single({ title: '("Main")', workflow: "(flow)" }) });
  for (const args of [["--format", "json"], [], ["--locale", "zh-cn"], ["--exclude", "index.ts"], ["index.ts"]])
    expect(check(args)).toEqual(check([...args, "--no-cache"]));
});

test("a cache that is damaged or cannot be written changes nothing", () => {
  const { check, cacheFiles } = project(IMPORTING);
  const expected = check();
  const [path = ""] = cacheFiles();
  writeFileSync(path, readFileSync(path, "latin1").replace("field-blank", "field-blunk"), "latin1");
  expect(check()).toEqual(expected);
  expect(check([], "no-parser.cjs")).toEqual(expected);
  rmSync(dirname(path), { recursive: true });
  writeFileSync(dirname(path), "");
  expect(check()).toEqual(expected);
});

test("runs at the same time agree, and leave one whole file", async () => {
  const { cwd, home, check, cacheFiles } = project({ "index.ts": single() });
  const run = () => promisify(execFile)(process.execPath, [CLI, "check"], { cwd, env: cacheIn(home) });
  const outputs = await Promise.all([run(), run(), run(), run()]);
  expect(cacheFiles()).toHaveLength(1);
  expect(new Set(outputs.map(({ stdout }) => stdout))).toEqual(new Set([check([], "no-parser.cjs").stdout]));
});

test("past its limit, the files that were used longest ago go", () => {
  const { check, cacheFiles } = project(IMPORTING);
  check();
  const [used = ""] = cacheFiles();
  for (let index = 0; index < 250; index++) {
    writeFileSync(`${used}-${index}`, "");
    utimesSync(`${used}-${index}`, index, index);
  }
  check(["--format", "json"]);
  expect(cacheFiles()).toHaveLength(200);
  expect([existsSync(used), existsSync(`${used}-0`)]).toEqual([true, false]);
});

const change = fc.oneof(
  { weight: 5, arbitrary: projectFile.map((file) => ({ does: "write" as const, ...file })) },
  fc.record({ does: fc.constant("delete" as const), name: projectPath }),
  fc.record({ does: fc.constant("move" as const), name: projectPath, to: projectPath }),
  fc.record({
    does: fc.constant("link" as const),
    name: fc.constantFrom("a/sub", "b/sub"),
    to: fc.constantFrom(...FOLDERS),
  }),
);

function perform(root: string, action: typeof change extends fc.Arbitrary<infer T> ? T : never) {
  const path = join(root, action.name);
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (action.does === "write") writeFileSync(path, action.text);
    else if (action.does === "move") renameSync(path, join(root, action.to));
    else rmSync(path, { recursive: true, force: true });
    if (action.does === "link") symlinkSync(join(root, action.to), path, "junction");
  } catch {
    // Some changes do not fit the tree that the earlier ones left, such as a folder moved into itself.
  }
}

const histories = fc.sample(
  fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { minLength: 12, maxLength: 12 }),
  {
    seed: 2027,
    numRuns: 3,
  },
);

test.each(histories.map((rounds, index) => ({ rounds, index })))(
  "after each change of history $index, a cached run prints what --no-cache prints",
  ({ rounds, index }) => {
    const files = fc.sample(projectFile, { seed: index, numRuns: 14 }).map(({ name, text }) => [name, text]);
    const { cwd, check } = project(Object.fromEntries(files));
    const seen = new Set<string>();
    for (const [round, changes] of rounds.entries()) {
      for (const action of changes) perform(cwd, action);
      const expected = check(["--no-cache"]);
      expect(round % 3 === 2 ? check() : check([], "later.cjs")).toEqual(expected);
      seen.add(expected.stdout);
    }
    expect(seen.size).toBeGreaterThan(2);
  },
);
