import { setImmediate as nextTurn } from "node:timers/promises";
import {
  AbstractMessageReader,
  type Connection,
  type DataCallback,
  type Disposable,
  type Message,
  NotificationType0,
  RAL,
} from "vscode-languageserver/node";

/** Sent by the server to itself. The connection handles messages in order, so this comes after all that were before it. */
const Marker = new NotificationType0("entrypointLens/marker");

/** Reads the client's messages. Unlike the library's reader it holds none back, so they can be waited for. */
export class Inbox extends AbstractMessageReader {
  private readonly buffer = RAL().messageBuffer.create("utf-8");
  /** Of the message whose headers have been read. */
  private bodyLength: number | undefined;
  private deliver: ((message: Message & { method?: string }) => void) | undefined;
  private hasNews = false;

  constructor(private readonly input: NodeJS.ReadableStream) {
    super();
  }

  listen(deliver: DataCallback): Disposable {
    this.deliver = deliver;
    this.input.on("data", (chunk: Buffer) => this.receive(chunk)).on("error", (error) => this.fireError(error));
    return { dispose: () => this.input.pause() };
  }

  /** Lets input in, and settles once the connection has handled all that came. For one caller at a time. */
  async handled(connection: Connection): Promise<void> {
    await nextTurn();
    if (!this.hasNews) return;
    this.hasNews = false;
    await new Promise<void>((resolve) => {
      connection.onNotification(Marker, resolve);
      this.deliver?.({ jsonrpc: "2.0", method: Marker.method });
    });
  }

  private receive(chunk: Buffer): void {
    this.buffer.append(chunk);
    for (let more = true; more;) {
      try {
        const body = this.nextBody();
        more = body !== undefined;
        if (body) this.pass(JSON.parse(Buffer.from(body).toString()));
      } catch (error) {
        this.fireError(error);
      }
    }
  }

  private nextBody(): Uint8Array | undefined {
    if (this.bodyLength === undefined) {
      const headers = this.buffer.tryReadHeaders(true);
      if (!headers) return undefined;
      this.bodyLength = Math.max(0, Number.parseInt(headers.get("content-length") ?? "") || 0);
    }
    const body = this.buffer.tryReadBody(this.bodyLength);
    if (body) this.bodyLength = undefined;
    return body;
  }

  private pass(message: unknown): void {
    if (typeof message !== "object" || message === null) return;
    this.hasNews = true;
    this.deliver?.({ jsonrpc: "2.0", ...message });
  }
}
