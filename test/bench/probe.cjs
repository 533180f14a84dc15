// Preloaded into a measured process. It writes down its memory at exit, and on SIGUSR2.
const { writeFileSync } = require("node:fs");

function report() {
  const resident = process.memoryUsage.rss();
  globalThis.gc?.();
  const memory = { peak: process.resourceUsage().maxRSS * 1024, resident, heap: process.memoryUsage().heapUsed };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(memory));
}

process.on("exit", report).on("SIGUSR2", report);
