import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Client } from "../support/client";
import { both, growthRow, mb, ms, ratio, row, summary, timed } from "./measure";
import { bareParse, floor, languageService } from "./peers";
import { textAfter, Typist } from "./typist";
import type { Roots } from "./workloads";

const IN_LARGE = "projects/p50/index.ts";

async function using<T>(typist: Typist, problems: number, work: (typist: Typist) => Promise<T>) {
  try {
    return await work(await typist.open(problems));
  } finally {
    await typist.client.stop();
  }
}

export async function benchEdits({ usual, usual10, wide, wide10, conflict, conflict10, large }: Roots) {
  const edits = (root: string, runs: number, problems = 0) =>
    using(new Typist(root), problems, (typist) => typist.timeEdits(runs));
  const small = await using(new Typist(large, IN_LARGE), 0, async (typist) => {
    row("Server memory after the scan, large", `${mb((await typist.memory()).resident)} resident`);
    const ours = await typist.timeEdits(500);
    const [process, service] = [
      await floor(10, usual),
      await languageService(200, `${large}/projects/p50`, textAfter(typist.client.text(IN_LARGE))),
    ];
    row(
      "Edit to diagnostics, usual inside large",
      both(ours),
      `floor ${ms(process.median)} (${ratio(process.median, ours.median)}); language service ${ms(service.median)} (${ratio(service.median, ours.median)})`,
    );
    return ours;
  });
  const broad = await using(new Typist(wide), 0, async (typist) => {
    const text = typist.client.text("index.ts");
    const [ours, service, parse] = [
      await typist.timeEdits(150),
      await languageService(30, wide, textAfter(text)),
      await bareParse(text),
    ];
    row(
      "Edit to diagnostics, wide",
      both(ours),
      `language service ${ms(service.median)} (${ratio(service.median, ours.median)}); ${ratio(ours.median, parse.median)} a bare parse of ${ms(parse.median)}`,
    );
    return ours;
  });
  const crowded = await edits(conflict, 60, 997);
  row("Edit to diagnostics, wide, all in conflict", both(crowded));
  for (const [name, before, after] of [
    ["usual", small, await edits(usual10, 200)],
    ["wide", broad, await edits(wide10, 30)],
    ["all in conflict", crowded, await edits(conflict10, 20, 9997)],
  ] as const) {
    growthRow(`Edit, ten times ${name}`, before, after);
  }
  const [single, tenfold] = [
    await bareParse(readFileSync(`${wide}/index.ts`, "utf8")),
    await bareParse(readFileSync(`${wide10}/index.ts`, "utf8")),
  ];
  row("A bare parse, ten times wide", "", `${ms(tenfold.median)}, ${ratio(tenfold.median, single.median)} the time`);
}

export async function benchEditsDuringScan({ usual, large }: Roots) {
  const samples: number[] = [];
  for (let run = 0; run < 5; run++) {
    await using(new Typist(large, IN_LARGE), 0, async (typist) => {
      // The pause lets the scan go on, so that each edit arrives in the middle of it.
      for (await delay(15); !typist.client.scanned; await delay(15))
        samples.push((await timed(1, () => typist.edit())).median);
    });
  }
  assert.ok(samples.length >= 25);
  const [ours, process] = [summary(samples), await floor(10, usual)];
  row(
    "Edit to diagnostics while the scan runs, large",
    both(ours),
    `floor ${ms(process.median)} (${ratio(process.median, ours.median)})`,
  );
}

/** Changes every file, and tells of each in a message of its own, until the server has caught up. */
export async function timeFileEvents(root: string) {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const client = new Client(root);
  await client.initialize();
  await client.idle();
  const tell = async () => {
    for (const name of names) await client.changedOnDisk(name);
    assert.deepEqual(await client.problems(), {});
  };
  return timed(5, tell, () => names.forEach((name) => appendFileSync(`${root}/${name}`, "\n"))).finally(() =>
    client.stop(),
  );
}

export async function benchRequests(roots: Roots) {
  for (const name of ["usual", "wide"] as const) {
    await using(new Typist(roots[name]), 0, async (typist) => {
      const { client, textDocument } = typist;
      const ask = (method: string, params: object, verify: (answer: ReturnType<typeof JSON.parse>) => unknown) =>
        timed(150, async () => assert.ok(verify(await client.request(`textDocument/${method}`, params)), method));
      await client.idle();
      const timings = {
        completion: await ask("completion", typist.at('defaultEntrypoint: "'), (items) => items.length >= 10),
        hover: await ask("hover", typist.at('group: { id: "'), (hover) => hover.contents.value.includes("Group 0")),
        rename: await ask(
          "rename",
          { ...typist.at('", title: "'), newName: "New" },
          (edit) => edit.documentChanges[0].edits.length >= 4,
        ),
      };
      await typist.edit();
      const range = [...client.published.values()].flatMap(({ diagnostics }) => diagnostics)[0]?.range;
      const action = await ask(
        "codeAction",
        { textDocument, range, context: { diagnostics: [] } },
        (actions) => actions.length === 2,
      );
      for (const [request, timing] of Object.entries({ ...timings, "code action": action }))
        row(`${request}, ${name}`, both(timing));
      row(`Edit to catalog, ${name}`, both(await typist.timeEdits(100, () => client.catalogChange())));
    });
  }
}

export async function benchStart({ usual, large }: Roots) {
  const start = async (root: string, name?: string) => {
    const typists: Typist[] = [];
    const timing = await timed(15, async () => {
      const typist = await new Typist(root, name).open();
      typist.client.process.kill();
      typists.push(typist);
    });
    await Promise.all(typists.map(({ client }) => client.stop()));
    return timing;
  };
  const [small, big] = [await start(usual), await start(large, IN_LARGE)];
  row(
    "Server start to the open file's diagnostics, large",
    both(big),
    `${ratio(big.median, small.median)} usual, ${ms(small.median)}`,
  );
}

export async function benchSearch({ large }: Roots) {
  const folders = [`${large}/packages`];
  const timing = await timed(10, async () => {
    const thread = new Worker("./dist/search.js");
    thread.postMessage({ folders, paths: folders });
    assert.deepEqual(await once(thread, "message"), [false]);
  });
  row("Finding that 8,400 files need no server", both(timing));
}

export async function benchHeap({ usual }: Roots) {
  await using(new Typist(usual), 0, async (typist) => {
    const heapAfter = async (edits: number) => {
      for (let count = 0; count < edits; count++) await typist.edit();
      return (await typist.memory()).heap;
    };
    const [early, late] = [await heapAfter(100), await heapAfter(9900)];
    row("Server heap after 10,000 edits", mb(late), `${ratio(late, early)} that after 100, ${mb(early)}`);
  });
}
