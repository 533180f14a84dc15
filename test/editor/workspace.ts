import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../support/folder";

/** Stands in for the SteamHarness CLI, and writes down its arguments. */
const STAND_IN = `#!/usr/bin/env node
require("node:fs").writeFileSync("arguments.json", JSON.stringify(process.argv.slice(2)));
`;

/** A copy of the examples that tests may edit and run. */
export function exampleWorkspace(parent: string) {
  const folder = join(parent, "examples");
  cpSync("examples", folder, { recursive: true });
  writeFiles(join(folder, "billing/node_modules/.bin"), {
    steamharness: STAND_IN,
    "steamharness.cmd": '@node "%~dp0\\steamharness" %*\r\n',
  });
  chmodSync(join(folder, "billing/node_modules/.bin/steamharness"), 0o755);
  return folder;
}
