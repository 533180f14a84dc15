import { dirname, resolve } from "node:path";
import readCmdShim from "read-cmd-shim";
import { t } from "../shared";

/** The words that start a program. cmd.exe would interpret a batch file's arguments, so the script that it names is run instead. */
export function wordsToStart(program: string, node: string): string[] {
  if (!/\.(cmd|bat)$/i.test(program)) return [program];
  try {
    const script = readCmdShim.sync(program.replace(/cmd$/i, "cmd"));
    return [node, resolve(dirname(program), script.replaceAll("\\", "/"))];
  } catch (cause) {
    const message = t(
      "{0} is a batch file that npm did not write, and cmd.exe would change the values on their way through it. Set entrypointLens.steamharnessPath to an .exe file, or to the steamharness.cmd that npm installs.",
      program,
    );
    throw new Error(message, { cause });
  }
}
