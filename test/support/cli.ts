import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const CLI = resolve("dist/cli.js");

/** Runs the built command as a process. */
export function cli(
  cwd: string,
  args: string[],
  { input = "", env = {}, node = [] }: { input?: string; env?: object; node?: string[] } = {},
) {
  const options = {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: "C", ...env },
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...args], options);
  return { status, stdout, stderr };
}
