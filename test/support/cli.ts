import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const CLI = resolve("dist/cli.js");

/** The variables that put the user's cache folder under `home`, on each system. */
export const cacheIn = (home: string) => ({ HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home });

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
    env: { ...process.env, LC_ALL: "C", ...cacheIn(join(tmpdir(), "entrypoint-lens-test-home")), ...env },
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...args], options);
  return { status, stdout, stderr };
}
