import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { single } from "../support/sources";
import { folderWith } from "../support/temporary";

test("the compiler's cache is made once, and made again if it is damaged", () => {
  const cwd = folderWith({ "index.ts": single() });
  const dist = join(cwd, "dist");
  cpSync("dist", dist, { recursive: true, filter: (path) => !path.includes(".cache") });
  const checkAndStat = () => {
    expect(spawnSync(process.execPath, ["dist/cli.js", "check"], { cwd }).status).toBe(0);
    const path = join(dist, readdirSync(dist).find((name) => name.endsWith(".cache")) ?? "none");
    const { size, mtimeMs } = statSync(path);
    return { path, size, mtimeMs };
  };
  const first = checkAndStat();
  expect(checkAndStat()).toEqual(first);
  truncateSync(first.path, 1000);
  expect(checkAndStat().size).toBeGreaterThan(1000);
});
