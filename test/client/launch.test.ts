import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { commandLine } from "../../client/src/run/command-line";
import { Handover } from "../../client/src/run/handover";
import { wordsToStart } from "../../client/src/run/program";
import { folderWith } from "../support/temporary";

const ARGS = ['a "b" & %PATH% ^', "", "$(x)", "one\ntwo", "token-1234"];

async function launch(folder: string, words: string[]) {
  const handover = new Handover();
  onTestFinished(() => handover.dispose());
  const own = await handover.offer({ folder, words, heading: "steamharness run" });
  return promisify(execFile)(process.execPath, ["dist/launch.js", ...own]).catch((error) => error);
}

test("npm's batch file for Windows is bypassed, so that no shell sees the arguments", async () => {
  const folder = folderWith({
    "bin/steamharness.cmd": 'endLocal & "%_prog%"  "%dp0%\\..\\cli\\main.js" %*\r\n',
    "cli/main.js": "console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 3;",
  });
  const words = wordsToStart(join(folder, "bin/steamharness.CMD"), process.execPath);
  const { code, stdout } = await launch(folder, [...words, ...ARGS]);
  expect([code, stdout]).toEqual([3, `> steamharness run\n\n${JSON.stringify(ARGS)}\n`]);
});

test.each(["own.cmd", "own.bat"])("%s, which npm did not write, gets a message", (name) => {
  const folder = folderWith({ [name]: "@echo off\r\ncall other.exe %*\r\n" });
  expect(() => wordsToStart(join(folder, name), "node")).toThrow(`${name} is a batch file that npm did not write`);
});

test("a program that cannot start is named, and the values are not", async () => {
  const folder = folderWith({});
  const { code, cmd, stdout, stderr } = await launch(folder, [join(folder, "missing"), ...ARGS]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("missing ENOENT")]);
  expect(cmd + stdout + stderr).not.toContain("token-1234");
});

test.skipIf(process.platform === "win32")("a copied command gives the same words in a real shell", () => {
  const words = [...ARGS, "'", "\\", "~", "*", "!x", ...fc.sample(fc.string({ unit: "grapheme" }), { seed: 15 })];
  const printed = execFileSync("sh", ["-c", commandLine(["printf", "%s\\0", ...words], "posix")], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test("for PowerShell, every kind of single quote is doubled", () => {
  expect(commandLine(["a b", "--", "it's ‘$x’"], "powershell")).toBe("& 'a b' '--' 'it''s ‘‘$x’’'");
});
