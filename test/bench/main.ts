// Prints the table of the manual's performance page. Name some parts, as in `npm run bench -- edits check`, to run only those.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { benchAssess, benchCheck } from "./commands";
import { benchEditor } from "./editor";
import { row, SCRATCH } from "./measure";
import { installPeers } from "./peers";
import { benchEdits, benchHeap, benchRequests, benchStart } from "./server";
import { writeWorkloads } from "./workloads";

const PARTS = {
  edits: benchEdits,
  requests: benchRequests,
  start: benchStart,
  heap: benchHeap,
  check: benchCheck,
  assess: benchAssess,
  editor: benchEditor,
};

async function main() {
  const parts = Object.entries(PARTS).filter(([name]) => process.argv.length === 2 || process.argv.includes(name));
  const roots = writeWorkloads(
    SCRATCH,
    parts.some(([name]) => name === "check"),
  );
  installPeers();

  process.stdout.write(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n\n`);
  row("What", "Entrypoint Lens", "Against");
  row("---", "---", "---");
  for (const [name, bench] of parts) {
    await bench(roots);
    process.stderr.write(`${name}: done after ${Math.round(process.uptime())} s\n`);
  }
}

void main().finally(() => rmSync(SCRATCH, { recursive: true }));
