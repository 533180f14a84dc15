import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../support/cli";
import { entry, executor, FLOW } from "../support/sources";
import { folderWith } from "../support/temporary";
import { PREFIX } from "./code-server";

test.runIf(PREFIX)("Neovim shows a diagnostic, applies its fix, and hears of a change on disk", () => {
  const source = (id: string) =>
    executor([entry()], { defaultEntrypoint: `/* 默认😀 */ "${id}"` }, 'import { flow } from "./flow";\n');
  const cwd = folderWith({ "package.json": "{}", "index.ts": source("mian"), "flow.ts": `export ${FLOW}` });
  const env = { ...process.env, HOME: cwd, NODE: process.execPath, CLI };
  const args = ["--headless", "--clean", "-n", "-l", resolve("test/editor/neovim.lua")];
  const output = execFileSync(join(PREFIX ?? "", "bin/nvim"), args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  expect(output).toBe("default-entrypoint-unknown workflow-unresolved");
  expect(readFileSync(join(cwd, "index.ts"), "utf8")).toBe(source("main"));
});
