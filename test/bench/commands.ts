import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../support/cli";
import { writeFiles } from "../support/folder";
import { APPROVED, record } from "../support/records";
import { both, growthRow, mb, ms, ratio, row, SCRATCH, timedProcess, type Timing } from "./measure";
import { eslint, floor, oxlint } from "./peers";
import { timeFileEvents } from "./server";
import type { Roots } from "./workloads";

interface Expected {
  projects: number;
  entrypoints: number;
  loose?: number;
  errors?: number;
  warnings?: number;
}

const LARGE = { projects: 100, entrypoints: 1000 };

function check(runs: number, root: string, expected: Expected, options = ["--no-cache"], prepare?: () => unknown) {
  const verify = (output: string) =>
    assert.deepEqual(JSON.parse(output).summary, { loose: 0, errors: 0, warnings: 0, ...expected });
  return timedProcess(runs, root, [CLI, "check", "--format", "json", ...options], verify, prepare);
}

export async function benchCheck({ usual, large }: Roots) {
  const show = (what: string, ours: Timing & { peak: number }, peers: Record<string, number>) =>
    row(
      what,
      `${both(ours)}, ${mb(ours.peak)}`,
      Object.entries(peers)
        .map(([name, time]) => `${name} ${ms(time)} (${ratio(time, ours.median)})`)
        .join("; "),
    );
  const changeOne = () => appendFileSync(`${large}/projects/p7/flows/flow3.ts`, "\n");
  const eslintCache = ["--cache", "--cache-location", join(SCRATCH, "eslint-cache")];

  const native = (await oxlint(large)).median;
  const [again, changed] = [await check(25, large, LARGE, []), await check(25, large, LARGE, [], changeOne)];
  show("Large, again with nothing changed", again, {
    oxlint: native,
    "ESLint `--cache`": (await eslint(5, large, eslintCache)).median,
  });
  show("Large, again with one file changed", changed, {
    oxlint: native,
    "ESLint `--cache`": (await eslint(3, large, eslintCache, changeOne)).median,
  });

  let floors = 0;
  for (let index = 0; index < 100; index++) floors += (await floor(1, `${large}/projects/p${index}`)).median;
  show("Large, `--no-cache`", await check(10, large, LARGE), {
    "100 floors": floors,
    ESLint: (await eslint(1, large)).median,
    oxlint: native,
  });

  const one = { projects: 1, entrypoints: 10 };
  const bare = (await floor(25, usual)).median;
  show("Usual, `--no-cache`", await check(25, usual, one), { floor: bare });
  show("Usual, again with nothing changed", await check(25, usual, one, []), { floor: bare });
}

export async function benchGrowth(roots: Roots) {
  const one = (entrypoints: number, more = {}) => ({ projects: 1, entrypoints, ...more });
  const cases: [string, readonly [string, string], (scale: number) => Expected][] = [
    ["usual", [roots.usual, roots.usual10], (scale) => one(10 * scale)],
    ["wide", [roots.wide, roots.wide10], (scale) => one(1000 * scale)],
    [
      "wide, all in conflict",
      [roots.conflict, roots.conflict10],
      (scale) => one(1000 * scale, { errors: 1000 * scale - 3 }),
    ],
    ["unknown keys in an object", roots.keys, (scale) => one(1, { warnings: 2000 * scale })],
    ["presets", roots.presets, () => one(1, { errors: 1 })],
    [
      "executors in a file",
      roots.executors,
      (scale) => ({ projects: 200 * scale, loose: 200 * scale, entrypoints: 200 * scale }),
    ],
    ["large", [roots.large, roots.large10], (scale) => ({ projects: 100 * scale, entrypoints: 1000 * scale })],
  ];
  for (const [name, [once, tenfold], expected] of cases) {
    const runs = name === "large" ? 1 : 5;
    growthRow(
      `\`check --no-cache\`, ${name}`,
      await check(runs, once, expected(1)),
      await check(runs, tenfold, expected(10)),
    );
  }
  const [few, many] = roots.events;
  growthRow("File events, one by one", await timeFileEvents(few), await timeFileEvents(many));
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
