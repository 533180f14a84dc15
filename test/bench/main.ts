// Prints the tables of the manual's performance page. Name some parts, as in `npm run bench -- edits check`, to run only those.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { benchAssess, benchCheck, benchGrowth } from "./commands";
import { benchEditor } from "./editor";
import { SCRATCH, table } from "./measure";
import { benchPage } from "./page";
import { installPeers } from "./peers";
import { benchEdits, benchEditsDuringScan, benchHeap, benchRequests, benchSearch, benchStart } from "./server";
import { type Roots, writeWorkloads } from "./workloads";

const PARTS: Record<string, [title: string, ...benches: ((roots: Roots) => Promise<void>)[]]> = {
  check: ["The `check` command", benchCheck],
  edits: ["Typing", benchEdits, benchEditsDuringScan, benchPage],
  requests: ["Requests", benchRequests],
  growth: ["Ten times the input", benchGrowth],
  server: ["Start and memory", benchStart, benchSearch, benchHeap],
  assess: ["Approval records", benchAssess],
  editor: ["In VS Code", benchEditor],
};

async function main() {
  const parts = Object.entries(PARTS).filter(([name]) => process.argv.length === 2 || process.argv.includes(name));
  const roots = writeWorkloads(
    SCRATCH,
    parts.some(([name]) => name === "growth"),
  );
  installPeers();

  process.stdout.write(`Measured with Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}.\n`);
  for (const [name, [title, ...benches]] of parts) {
    table(title);
    for (const bench of benches) await bench(roots);
    process.stderr.write(`${name}: done after ${Math.round(process.uptime())} s\n`);
  }
}

void main().finally(() => rmSync(SCRATCH, { recursive: true }));
