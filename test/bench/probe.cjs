// Preloaded into a measured process. It writes down its memory at exit, and on SIGUSR2.
const { writeFileSync } = require("node:fs");

function report(resident) {
  const memory = { peak: process.resourceUsage().maxRSS * 1024, resident, heap: process.memoryUsage().heapUsed };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(memory));
}

// Through the inspector, since V8 rejects its cached bytecode under a flag such as --expose-gc.
function collectAndReport() {
  const resident = process.memoryUsage.rss();
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("HeapProfiler.collectGarbage", () => report(resident));
}

process.on("exit", () => report(process.memoryUsage.rss())).on("SIGUSR2", collectAndReport);
