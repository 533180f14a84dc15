// The process of a Run task: it starts SteamHarness with exactly the arguments given, and through no shell.

import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import readCmdShim from "read-cmd-shim";
import { printable } from "../../../server/src/base/plain-text";

/** The folder to run in, the program, and its arguments. */
export type Launch = readonly [folder: string, program: string, ...args: string[]];

const decoded: unknown = JSON.parse(Buffer.from(process.argv[2] ?? "", "base64url").toString());
const [folder, program = "", ...args] = Array.isArray(decoded) ? decoded.map(String) : [];

// On Windows npm installs a batch file, whose arguments cmd.exe would interpret. The script that it names is run instead.
const script = /\.cmd$/i.test(program)
  ? resolve(dirname(program), readCmdShim.sync(program.replace(/cmd$/i, "cmd")).replaceAll("\\", "/"))
  : undefined;

const shown = args.map((argument) => (/^[\w./:-]+$/.test(argument) ? argument : JSON.stringify(argument)));
process.stdout.write(`> ${printable(["steamharness", ...shown].join(" "))}\n\n`);

// Ctrl+C reaches both processes. This one waits for the other to finish.
process.on("SIGINT", () => undefined);
const { status, error } = spawnSync(script ? process.execPath : program, script ? [script, ...args] : args, {
  cwd: folder,
  stdio: "inherit",
});
if (error) process.stderr.write(`${printable(error.message)}\n`);
process.exitCode = status ?? 1;
