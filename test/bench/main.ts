// Prints the table of the manual's performance page. Name some parts, as in `npm run bench -- edits check`, to run only those.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { writeFiles } from "../support/folder";
import { benchAssess, benchCheck } from "./commands";
import { benchEditor } from "./editor";
import { row, SCRATCH } from "./measure";
import { installPeers } from "./peers";
import { benchEdits, benchHeap, benchRequests, benchStart } from "./server";
import { usual, wide, writeLarge } from "./workloads";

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
  const small = {
    usual: usual(),
    usual10: usual(10),
    wide: wide(),
    wide10: wide(10),
    conflict: wide(1, true),
    conflict10: wide(10, true),
  };
  const roots = Object.fromEntries(
    [...Object.keys(small), "large", "large10"].map((name) => [name, join(SCRATCH, name)]),
  );
  for (const [name, files] of Object.entries(small)) writeFiles(join(SCRATCH, name), files);
  writeLarge(join(SCRATCH, "large"));
  if (parts.some(([name]) => name === "check")) writeLarge(join(SCRATCH, "large10"), 10);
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
