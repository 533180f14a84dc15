import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { single } from "../support/sources";
import { folderWith } from "../support/temporary";

/** A copy of the built package that has checked one project. */
function installation() {
  const cwd = folderWith({ "index.ts": single() });
  const dist = join(cwd, "dist");
  cpSync("dist", dist, { recursive: true, filter: (path) => !path.includes(".cache") });
  const check = () => spawnSync(process.execPath, ["dist/cli.js", "check", "--no-cache"], { cwd }).status;
  expect(check()).toBe(0);
  return { check, dist, cache: join(dist, readdirSync(dist).find((name) => /^compiler.*cache$/.test(name)) ?? "none") };
}

test("the compiler's cache is made once", () => {
  const { check, cache } = installation();
  const { ino, mtimeMs } = statSync(cache);
  expect(check()).toBe(0);
  expect(statSync(cache)).toMatchObject({ ino, mtimeMs });
});

test.each<[string, (bytes: Buffer) => Buffer]>([
  ["cut short", (bytes) => bytes.subarray(0, 1000)],
  ["zeroed in one block", (bytes) => bytes.fill(0, 4096, 8192)],
  ["empty", () => Buffer.alloc(0)],
])("one that is %s is made again", (_, damage) => {
  const { check, cache } = installation();
  const damaged = damage(readFileSync(cache));
  writeFileSync(cache, damaged);
  expect(check()).toBe(0);
  expect(readFileSync(cache).equals(damaged)).toBe(false);
  expect(check()).toBe(0);
});

test("one that can be neither read nor replaced is done without, and leaves no litter", () => {
  const { check, cache, dist } = installation();
  rmSync(cache);
  mkdirSync(cache);
  const before = readdirSync(dist);
  expect(check()).toBe(0);
  expect(readdirSync(dist)).toEqual(before);
});
