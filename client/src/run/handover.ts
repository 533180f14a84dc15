// VS Code shows a task's command line, stores it, and expands `${…}` in it. So a task gets only a ticket,
// for which its launcher fetches the real command from here, over a local socket.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { generateRandomPipeName } from "vscode-languageserver-protocol/node";

export interface Launch {
  readonly folder: string;
  /** The program and its arguments. */
  readonly words: readonly string[];
  /** The line that the terminal shows first. */
  readonly heading: string;
}

export class Handover {
  private readonly launches = new Map<string, Launch>();
  private readonly server = createServer((socket) => {
    socket.on("error", () => socket.destroy());
    socket.once("data", (ticket) => socket.end(JSON.stringify(this.launches.get(String(ticket)) ?? null)));
  });
  private address: Promise<string> | undefined;

  /** Returns the launcher's arguments. They work until the window closes, so that the task can be run again. */
  async offer(launch: Launch): Promise<[address: string, ticket: string]> {
    const ticket = randomBytes(16).toString("hex");
    this.launches.set(ticket, launch);
    return [await (this.address ??= this.listen()), ticket];
  }

  dispose(): void {
    this.server.close();
  }

  private async listen(): Promise<string> {
    const address = generateRandomPipeName();
    await once(this.server.listen(address), "listening");
    return address;
  }
}
