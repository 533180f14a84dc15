// From a keystroke to the answer that redraws the entrypoint's page, in one file of 5,000 lines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { TextDocument } from "vscode-languageserver-textdocument";
import { longFlow, NEWSROOM } from "../editor/newsroom";
import { Client } from "../support/client";
import { writeFiles } from "../support/folder";
import { both, row, SCRATCH, summary } from "./measure";

const LINES = 5000;
const RUNS = 200;

/** What fills the file, beside an entrypoint with 13 parameters and 60 steps. */
const FILLERS = {
  "ordinary code": (index: number) => `export function total${index}(rows: { amount: number }[], limit = ${index}) {
  let sum = 0;
  for (const { amount } of rows.filter((each) => each.amount > 0)) {
    if (sum + amount > limit) throw new Error(\`\${amount} is over the limit\`);
    sum += amount;
  }
  return { sum, count: rows.length };
}
`,
  "other workflows": (index: number) => `const writer${index} = steamharness.createLLMNode({ name: "write-${index}" });
export const flow${index} = steamharness.defineProject({
  name: "flow-${index}",
  async run(input, context) {
    if (input.skip) return input;
    return steamharness.runNode(writer${index}, input, context);
  },
});
`,
};

export async function benchPage() {
  for (const [name, filler] of Object.entries(FILLERS)) {
    const executor = NEWSROOM["newsroom/index.ts"].replace(/^import.*/, "");
    const filling = Array.from({ length: LINES / 8 }, (_, index) => filler(index)).join("");
    const folder = `${SCRATCH}/page ${name}`;
    writeFiles(folder, { ...NEWSROOM, "newsroom/flows.ts": "", "newsroom/index.ts": longFlow() + executor + filling });
    row(
      `Edit to the entrypoint's page, 60 steps among 5,000 lines of ${name}`,
      both(await timeEdits(`${folder}/newsroom`)),
    );
  }
}

/** Each keystroke changes the name of the first node, and the page is asked for as the extension does. */
async function timeEdits(root: string) {
  const text = readFileSync(`${root}/index.ts`, "utf8");
  const start = TextDocument.create("", "", 0, text).positionAt(text.indexOf("summarize-part-0"));
  const range = { start, end: { ...start, character: start.character + 1 } };
  const address = { project: `${root}/index.ts#0`, entrypoint: "0:write" };
  const client = new Client(root);
  try {
    await client.initialize();
    assert.deepEqual(await client.type("index.ts"), []);
    await client.idle();
    await client.request("entrypointLens/page", address);
    const samples: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const letter = run % 2 ? "s" : "z";
      const changed = new Promise((heard) => client.connection.onNotification("entrypointLens/projectChanged", heard));
      await client.idle();
      const before = performance.now();
      await client.connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: client.uri("index.ts"), version: run + 2 },
        contentChanges: [{ range, text: letter }],
      });
      await changed;
      const { flow } = await client.request("entrypointLens/page", address);
      samples.push(performance.now() - before);
      assert.equal(flow.steps[0].title, `${letter}ummarize-part-0`);
    }
    return summary(samples.slice(RUNS / 5));
  } finally {
    await client.stop();
  }
}
