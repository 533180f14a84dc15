import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/temporary";

test("npm's batch file for Windows is bypassed, so that no shell sees the arguments", () => {
  const folder = folderWith({
    "bin/steamharness.CMD": "",
    "bin/steamharness.cmd": 'endLocal & "%_prog%"  "%dp0%\\..\\cli\\main.js" %*\r\n',
    "cli/main.js": "console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 3;",
  });
  const args = ['a "b" & %PATH% ^', "", "$(x)"];
  const launch = Buffer.from(JSON.stringify([folder, join(folder, "bin/steamharness.CMD"), ...args])).toString(
    "base64url",
  );
  const { status, stdout } = spawnSync(process.execPath, ["dist/launch.js", launch], { encoding: "utf8" });
  expect([status, JSON.parse(stdout.trim().split("\n").at(-1) ?? "")]).toEqual([3, args]);
});
