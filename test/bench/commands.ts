import assert from "node:assert/strict";
import { CLI } from "../support/cli";
import { writeFiles } from "../support/folder";
import { APPROVED, record } from "../support/records";
import { both, mb, ms, ratio, row, SCRATCH, timedProcess } from "./measure";
import { eslint, floor, oxlint } from "./peers";
import type { Roots } from "./workloads";

const check = (runs: number, root: string, projects: number, entrypoints: number, errors = 0) =>
  timedProcess(runs, root, [CLI, "check", "--format", "json"], (output) =>
    assert.deepEqual(JSON.parse(output).summary, { projects, entrypoints, errors, warnings: 0 }),
  );

export async function benchCheck({ usual, usual10, wide, wide10, conflict, conflict10, large, large10 }: Roots) {
  const [small, process] = [await check(25, usual, 1, 10), await floor(25, usual)];
  row(
    "`check`, usual, cold",
    `${both(small)}, ${mb(small.peak)}`,
    `floor ${ms(process.median)} (${ratio(process.median, small.median)})`,
  );

  const big = await check(10, large, 100, 1000);
  let floors = 0;
  for (let index = 0; index < 100; index++) floors += (await floor(1, `${large}/projects/p${index}`)).median;
  const [es, ox] = [await eslint(large), await oxlint(large)];
  const peers = [
    `100 floors ${ms(floors)} (${ratio(floors, big.median)})`,
    `ESLint ${ms(es.median)}, ${mb(es.peak)} (${ratio(es.median, big.median)})`,
    `oxlint ${ms(ox.median)} (${ratio(ox.median, big.median)})`,
  ];
  row("`check`, large", `${both(big)}, ${mb(big.peak)}`, peers.join("; "));

  for (const [name, before, after] of [
    ["usual", small, await check(5, usual10, 1, 100)],
    ["wide", await check(5, wide, 1, 1000), await check(5, wide10, 1, 10_000)],
    ["all in conflict", await check(5, conflict, 1, 1000, 997), await check(5, conflict10, 1, 10_000, 9997)],
    ["large", big, await check(3, large10, 1000, 10_000)],
  ] as const) {
    row(
      `\`check\`, ten times ${name}`,
      `${both(after)}, ${mb(after.peak)}`,
      `${ratio(after.median, before.median)} the time`,
    );
  }
}

export async function benchAssess() {
  const kinds = [
    {},
    { evidence: { status: "stale" } },
    { evaluation: { independent: false } },
    { approval: { ...APPROVED, status: "expired" } },
    { execution: { requested: true } },
  ];
  const lines = Array.from({ length: 100_000 }, (_, index) =>
    JSON.stringify(record({ candidate: { id: `change-${index}` }, ...kinds[index % 5] })),
  );
  const bare =
    'process.stdout.write(require("node:fs").readFileSync("records.jsonl", "utf8").split("\\n").map((line) => `${JSON.stringify(JSON.parse(line))}\\n`).join(""));';
  writeFiles(SCRATCH, { "records.jsonl": lines.join("\n"), "bare.cjs": bare });

  const ours = await timedProcess(5, SCRATCH, [CLI, "assess", "--format", "json", "records.jsonl"], (output, status) =>
    assert.deepEqual(
      [status, output.split("\n").length, output.match(/^\{"status":"ready_for_approval"/gm)?.length],
      [1, 100_001, 20_000],
    ),
  );
  const peer = await timedProcess(5, SCRATCH, ["bare.cjs"], (output) =>
    assert.equal(output.split("\n").length, 100_001),
  );
  row(
    "`assess`, 100,000 JSON Lines",
    `${both(ours)}, ${mb(ours.peak)}`,
    `${ratio(ours.median, peer.median)} a bare read, parse and print of ${ms(peer.median)}`,
  );
}
