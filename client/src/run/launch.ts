// The process of a Run task: it starts SteamHarness with exactly the arguments that it is handed, through no shell.

import { spawnSync } from "node:child_process";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { printable } from "../../../server/src/base/plain-text";
import type { Launch } from "./handover";

async function launch(address: string, ticket: string): Promise<number> {
  const socket = connect(address);
  socket.write(ticket);
  const answer = await json(socket);
  if (!isLaunch(answer)) return 1;
  const [program = "", ...args] = answer.words;
  process.stdout.write(`> ${printable(answer.heading)}\n\n`);

  // Ctrl+C reaches both processes. This one waits for the other to finish.
  process.on("SIGINT", () => undefined);
  const { status, error } = spawnSync(program, args, { cwd: answer.folder, stdio: "inherit" });
  if (error) throw error;
  return status ?? 1;
}

function isLaunch(answer: unknown): answer is Launch {
  return typeof answer === "object" && answer !== null;
}

launch(process.argv[2] ?? "", process.argv[3] ?? "").then(
  (status) => (process.exitCode = status),
  (error: Error) => {
    process.stderr.write(`${printable(error.message)}\n`);
    process.exitCode = 1;
  },
);
