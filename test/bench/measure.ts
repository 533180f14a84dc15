import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheIn } from "../support/cli";
import { scratchFolder } from "../support/folder";

export const SCRATCH = scratchFolder();
export const PROBE = ["--require", resolve("test/bench/probe.cjs")];
process.env.PROBE_FILE = join(SCRATCH, "probe.json");

export interface Timing {
  median: number;
  p95: number;
}

export function summary(samples: number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
  return { median: at(0.5), p95: at(0.95) };
}

/** The first fifth of the runs is warm-up. */
export async function timed(runs: number, run: (index: number) => unknown, prepare?: () => unknown) {
  const samples: number[] = [];
  for (let index = 0; index < runs; index++) {
    await prepare?.();
    const start = performance.now();
    await run(index);
    samples.push(performance.now() - start);
  }
  return summary(samples.slice(Math.floor(runs / 5)));
}

export const probed = (): { peak: number; resident: number; heap: number } =>
  JSON.parse(readFileSync(process.env.PROBE_FILE ?? "", "utf8"));

/** Times a whole Node process. `verify` sees the output of the last run. */
export async function timedProcess(
  runs: number,
  cwd: string,
  args: string[],
  verify: (output: string, status: number | null) => void,
  prepare?: () => unknown,
) {
  const path = join(SCRATCH, "output");
  const env = { ...process.env, ...cacheIn(join(SCRATCH, "home")) };
  let status: number | null = null;
  const timing = await timed(
    runs,
    () => {
      const output = openSync(path, "w");
      ({ status } = spawnSync(process.execPath, [...PROBE, ...args], {
        cwd,
        env,
        stdio: ["ignore", output, "inherit"],
      }));
      closeSync(output);
    },
    prepare,
  );
  verify(readFileSync(path, "utf8"), status);
  return { ...timing, peak: probed().peak };
}

export const ms = (value: number) => `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;
export const both = ({ median, p95 }: Timing) => `${ms(median)}, p95 ${ms(p95)}`;
export const mb = (bytes: number) => `${(bytes / 2 ** 20).toLocaleString("en", { maximumSignificantDigits: 3 })} MB`;
export const ratio = (a: number, b: number) => `${Number((a / b).toPrecision(3))}×`;

export function growthRow(what: string, before: Timing, after: Timing & { peak?: number }) {
  const memory = after.peak === undefined ? "" : `, ${mb(after.peak)}`;
  row(what, both(after) + memory, `${ratio(after.median, before.median)} the time of ${ms(before.median)}`);
}

export function table(title: string) {
  process.stdout.write(`\n### ${title}\n\n`);
  row("What", "Entrypoint Lens", "Against");
  row("---", "---", "---");
}

export function row(what: string, ours: string, against = "") {
  process.stdout.write(`| ${what} | ${ours} | ${against} |\n`);
}
