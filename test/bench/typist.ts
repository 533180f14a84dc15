import assert from "node:assert/strict";
import { rmSync, existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Client } from "../support/client";
import { PROBE, probed, summary } from "./measure";

/** The title of the fourth entrypoint's group, just inside its closing quote. */
const spotIn = (text: string) => text.indexOf('", order', text.indexOf('"entry-3"'));

/** Odd edits type a letter that puts a group in conflict, and even ones take it away. */
export const textAfter = (text: string) => (edit: number) =>
  text.slice(0, spotIn(text)) + (edit % 2 ? "x" : "") + text.slice(spotIn(text));

/** Types into one file of a running server, as VS Code would send it. */
export class Typist {
  readonly client;
  readonly textDocument;
  private readonly document;
  private readonly spot;
  private version = 1;
  private clean = 0;

  constructor(
    root: string,
    private readonly name = "index.ts",
  ) {
    this.client = new Client(root, PROBE);
    this.textDocument = { uri: this.client.uri(name) };
    this.document = TextDocument.create("", "", 0, this.client.text(name));
    this.spot = this.document.positionAt(spotIn(this.document.getText()));
  }

  async open(problems = 0) {
    await this.client.initialize();
    this.clean = problems;
    assert.equal((await this.client.type(this.name)).length, problems);
    return this;
  }

  at(text: string) {
    return {
      textDocument: this.textDocument,
      position: this.document.positionAt(this.document.getText().indexOf(text) + text.length),
    };
  }

  async edit() {
    const adds = ++this.version % 2 === 0;
    const range = { start: this.spot, end: { ...this.spot, character: this.spot.character + (adds ? 0 : 1) } };
    const answered = this.client.diagnosticsOf(this.name, this.version);
    const change = {
      textDocument: { ...this.textDocument, version: this.version },
      contentChanges: [{ range, text: adds ? "x" : "" }],
    };
    await this.client.connection.sendNotification("textDocument/didChange", change);
    assert.equal((await answered).length, this.clean || Number(adds));
  }

  /** Each keystroke finds the server idle, and the first fifth is warm-up. `until` says what to wait for after the diagnostics. */
  async timeEdits(runs: number, until?: () => Promise<unknown>) {
    const samples: number[] = [];
    for (let index = 0; index < runs; index++) {
      await this.client.idle();
      const start = performance.now();
      await Promise.all([this.edit(), until?.()]);
      samples.push(performance.now() - start);
    }
    return summary(samples.slice(Math.floor(runs / 5)));
  }

  async memory() {
    const path = process.env.PROBE_FILE ?? "";
    await this.client.idle();
    rmSync(path, { force: true });
    this.client.process.kill("SIGUSR2");
    while (!existsSync(path)) await delay(20);
    await this.client.idle();
    return probed();
  }
}
