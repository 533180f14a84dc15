// Seeded workspaces. They are clean, so that any diagnostic in a timed run is one that the benchmark put there.

import * as fc from "fast-check";
import { type FileMap, writeFiles } from "../support/folder";

const SEED = Number(process.env.BENCH_SEED ?? 1);
const NOUNS = ["order", "invoice", "ticket", "report", "customer", "payment", "message", "account", "record", "batch"];
const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED, numRuns: 4099 });
let drawn = 0;
const draw = () => draws[drawn++ % draws.length] ?? 0;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const DECLARATIONS = `declare const steamharness: {
  defineProject<T>(definition: { name: string; run(state: T, context: object): Promise<unknown> }): { name: string };
  defineEntrypoint(definition: { id: string; title: string; group?: { id: string; title: string; order?: number }; workflow: object; params?: object[]; createInput(context: { paramValues: object }): object }): object;
  defineExecutor(definition: { projectType: string; defaultEntrypoint: string; entrypoints: object[] }): object;
  createLLMNode(options: { name: string }): object;
  runNode(node: object, state: unknown, context: object): Promise<unknown>;
};\n`;

const manifest = (entry: object = {}) =>
  JSON.stringify(
    {
      id: "3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b",
      name: "bench",
      version: "1.0.0",
      defaultEntry: "main",
      entries: [{ entryId: "main", root: ".", type: "workflow", name: "Main", entry: "index.ts", ...entry }],
    },
    null,
    2,
  );

const presets = (count: number) => ({
  schedulePresets: times(count, (index) => ({
    id: `preset-${index}`,
    title: `Preset ${index}`,
    entrypointId: "entry-0",
    timezone: "Asia/Shanghai",
    trigger: { kind: "cron", expression: `${index % 60} 9 * * 1` },
    paramValues: { topic: "orders" },
  })),
});

const project = (presetCount = 1) => ({
  "package.json": "{}",
  "steamharness.json": manifest(presets(presetCount)),
  "globals.d.ts": DECLARATIONS,
});

/** About 5 KB of ordinary code. */
function ordinary() {
  return times(9, (index) => {
    const noun = NOUNS[draw() % NOUNS.length];
    return `export interface Row${index} { id: string; amount: number; tags?: string[] }

/** Sums each ${noun} that is still open.${draw() % 20 === 0 ? " 汇总未结项目。" : ""} */
export async function ${noun}Total${index}(rows: readonly Row${index}[], limit = ${draw()}) {
  const open = rows.filter((row) => row.amount > ${draw()} && !row.tags?.includes("closed"));
  let total = 0;
  for (const { id, amount } of open) {
    if (total + amount > limit) throw new Error(\`${noun} \${id} is over the limit\`);
    total += amount;
  }
  return { total, count: open.length, kind: "${noun}" };
}\n`;
  }).join("\n");
}

function executor(count: number, workflowOf: (index: number) => string, conflicting = false) {
  const entries = times(
    count,
    (index) => `    steamharness.defineEntrypoint({
      id: "entry-${index}",
      title: "Handle ${NOUNS[draw() % NOUNS.length]} ${index}",
      group: { id: "group-${index % 3}", title: "Group ${conflicting ? index : index % 3}", order: ${index % 3} },
      workflow: ${workflowOf(index)},
      params: [{ name: "topic", flag: "--topic", type: "string" }],
      createInput: ({ paramValues }) => ({ ...paramValues }),
    }),\n`,
  );
  return `export const executor = steamharness.defineExecutor({\n  projectType: "workflow",\n  defaultEntrypoint: "entry-0",\n  entrypoints: [\n${entries.join("")}  ],\n});\n`;
}

const flow = (index: number) => `export const flow${index} = steamharness.defineProject({
  name: "flow-${index}",
  run: (state, context) => steamharness.runNode(steamharness.createLLMNode({ name: "step-${index}" }), state, context),
});\n`;

/** 16 files and 10 entrypoints, times `scale`. */
function usual(scale = 1): FileMap {
  const [flows, helpers] = [10 * scale, 6 * scale - 1];
  const imports = times(flows, (index) => `import { flow${index} } from "./flows/flow${index}";\n`).join("");
  return Object.fromEntries([
    ...Object.entries(project()),
    ["index.ts", imports + executor(flows, (index) => `flow${index}`)],
    ...times(flows, (index) => [
      `flows/flow${index}.ts`,
      `import "../lib/helper${index % helpers}.js";\n${ordinary()}${flow(index)}`,
    ]),
    ...times(helpers, (index) => [`lib/helper${index}.ts`, ordinary()]),
  ]);
}

function wide(scale = 1, conflicting = false): FileMap {
  return { ...project(), "index.ts": flow(0) + executor(1000 * scale, () => "flow0", conflicting) };
}

const smallest = () => flow(0) + executor(1, () => "flow0");

/** Inputs that grow in one way only, at `scale` times their size. */
const GROWING = {
  keys: (scale: number) => ({
    ...project(),
    "index.ts": smallest().replace("workflow: ", `${times(2000 * scale, (index) => `key${index}: 1,\n`).join("")}$&`),
  }),
  presets: (scale: number) => ({ ...project(500 * scale), "index.ts": smallest() }),
  executors: (scale: number) => ({
    "index.ts":
      flow(0) + times(200 * scale, (index) => executor(1, () => "flow0").replace("executor", `$&${index}`)).join(""),
  }),
  events: (scale: number) =>
    Object.fromEntries(
      times(100 * scale, (index) =>
        Object.entries({ ...project(), "index.ts": smallest() }).map(([name, text]) => [`p${index}/${name}`, text]),
      ).flat(),
    ),
};

/** 100 usual projects among 10,000 source files, times `scale`. */
function writeLarge(root: string, scale = 1) {
  for (let index = 0; index < 100 * scale; index++) {
    writeFiles(`${root}/projects/p${index}`, usual());
    writeFiles(
      `${root}/packages/m${index}`,
      Object.fromEntries(times(84, (file) => [`src/d${file % 7}/f${file}.ts`, ordinary()])),
    );
  }
}

/** Writes every workload under `parent`. The largest takes 500 MB, and is written only if it is wanted. */
export function writeWorkloads(parent: string, withLargest: boolean) {
  const written = (name: string, files: FileMap) => {
    writeFiles(`${parent}/${name}`, files);
    return `${parent}/${name}`;
  };
  const grown = (name: keyof typeof GROWING) =>
    [written(name, GROWING[name](1)), written(`${name}10`, GROWING[name](10))] as const;
  const roots = {
    usual: written("usual", usual()),
    usual10: written("usual10", usual(10)),
    wide: written("wide", wide()),
    wide10: written("wide10", wide(10)),
    conflict: written("conflict", wide(1, true)),
    conflict10: written("conflict10", wide(10, true)),
    keys: grown("keys"),
    presets: grown("presets"),
    executors: grown("executors"),
    events: grown("events"),
    large: `${parent}/large`,
    large10: `${parent}/large10`,
  };
  writeLarge(roots.large);
  if (withLargest) writeLarge(roots.large10, 10);
  return roots;
}

export type Roots = ReturnType<typeof writeWorkloads>;
