import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../support/folder";

/** Stands in for the SteamHarness CLI. It writes down its arguments, and fails if one of them says so. */
const STAND_IN = `#!/usr/bin/env node
require("node:fs").writeFileSync("arguments.json", JSON.stringify(process.argv.slice(2)));
process.exitCode = process.argv.includes("fail") ? 7 : 0;
`;

/** A copy of the examples that tests may edit and run. */
export function exampleWorkspace(parent: string) {
  const folder = join(parent, "examples");
  cpSync("examples", folder, { recursive: true });
  installStandIn(join(folder, "billing"));
  return folder;
}

export function installStandIn(project: string) {
  writeFiles(join(project, "node_modules/.bin"), {
    steamharness: STAND_IN,
    "steamharness.cmd": '@node "%~dp0\\steamharness" %*\r\n',
  });
  chmodSync(join(project, "node_modules/.bin/steamharness"), 0o755);
}

/** What the stand-in was last started with in this folder. */
export function argumentsIn(folder: string): string[] | undefined {
  const path = join(folder, "arguments.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8") || "null") : undefined;
}
