// Shows the product on the example workspace: first in the terminal, then in VS Code.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import which from "which";

function show(...args: string[]): void {
  process.stdout.write(`\n$ entrypoint-lens ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], {
    cwd: "examples",
    stdio: "inherit",
  });
  // The examples have mistakes on purpose, so 1 is as expected.
  if (status !== 0 && status !== 1) process.exit(1);
}

show("list");
show("check");
show("assess", "approvals");

// `code` is a batch file on Windows, which only a shell can start. The arguments are all fixed.
const code = (args: string): boolean => spawnSync(`code ${args}`, { shell: true, stdio: "inherit" }).status === 0;
const opened =
  which.sync("code", { nothrow: true }) !== null &&
  code("--install-extension entrypoint-lens.vsix --force") &&
  code("examples");
if (!opened) {
  process.stdout.write(
    '\nBuilt entrypoint-lens.vsix. In VS Code, run "Extensions: Install from VSIX...", choose it, and open the examples folder.\n',
  );
}
