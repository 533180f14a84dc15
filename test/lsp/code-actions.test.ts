import { resolve } from "node:path";
import { expect, test } from "vitest";
import type { Client } from "../support/client";
import { serverOn } from "../support/server";
import { entry, executor, FLOW, OPS, single, withGroups } from "../support/sources";

const START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

const actions = (server: Client, name: string, range: object, only?: string[]) =>
  server.request("textDocument/codeAction", {
    textDocument: { uri: server.uri(name) },
    range,
    context: { diagnostics: [], only },
  });

test("the example with mistakes becomes clean by its first quick fixes alone", async () => {
  const server = await serverOn(resolve("examples"));
  const name = "support-desk/index.ts";
  await server.idle();
  let rounds = 0;
  for (let [first] = await server.type(name); first && rounds < 20; [first] = await server.type(name), rounds++) {
    const [{ edit }] = await actions(server, name, first.range);
    await server.apply(edit);
  }
  expect([rounds, await server.problems()]).toEqual([8, {}]);
});

test("fix-all keeps the meaning, leaves choices alone, and finds nothing to do a second time", async () => {
  const head = `${FLOW.replace("defineProject", "defineWorkflow")}const ID = "main", G = ${OPS};\n`;
  const source = (id: string, group: string, wrap: (code: string) => string) =>
    executor([wrap(entry({ id, group, workflow: wrap("flow"), titel: "1" }))], { defaultEntrypoint: wrap(id) }, head);
  const server = await serverOn({});
  await server.type(
    "index.ts",
    source("ID", "G", (code) => `(${code} as never)`),
  );
  const [fixAll] = await actions(server, "index.ts", START, ["source.fixAll"]);
  expect(fixAll.kind).toBe("source.fixAll.entrypointLens");
  await server.apply(fixAll.edit);
  expect(server.text("index.ts")).toBe(source('"main"', "G", (code) => code));
  expect(await actions(server, "index.ts", START, ["source.fixAll"])).toEqual([]);
  expect(await server.problems()).toEqual({ "index.ts": ["renamed-api", "group-not-inline", "field-unknown"] });
});

test("warnings on a line are silenced by one comment, and errors are not offered that", async () => {
  const server = await serverOn({});
  await server.type(
    "index.ts",
    single({ raw: 'owner: 1, requiredProviders: ["x"], description: 1' }).replaceAll("\n", "\r\n"),
  );
  for (const code of ["field-unknown", "provider-unknown"]) {
    const offered = await actions(server, "index.ts", { ...START, end: { line: 99, character: 0 } });
    expect(JSON.stringify(offered)).not.toContain("Silence field-not-static");
    await server.apply(offered.find(({ title }: { title: string }) => title === `Silence ${code} on this line`).edit);
  }
  expect(server.text("index.ts")).toContain(
    "      // entrypoint-lens-disable-next-line field-unknown, provider-unknown\r\n      owner",
  );
  expect(await server.problems()).toEqual({ "index.ts": ["field-not-static"] });
});

test("a directive counts only as a comment", async () => {
  const server = await serverOn({});
  const found = await server.type(
    "index.ts",
    single({ description: '"// entrypoint-lens-disable-next-line field-unknown"', owner: "1" }),
  );
  expect(found).toMatchObject([{ code: "field-unknown" }]);
});

test("a rewrite that needs ts-morph works from the bundle", async () => {
  const server = await serverOn({});
  const [legacy] = await server.type(
    "index.ts",
    `${FLOW}workflow.defineExecutor({ projectType: "workflow", workflow: flow });`,
  );
  await server.apply((await actions(server, "index.ts", legacy?.range ?? START))[0].edit);
  expect(await server.problems()).toEqual({});
});

test("no directive is offered inside a template, and a removal is never preferred", async () => {
  const server = await serverOn({});
  const [unknown] = await server.type("index.ts", single({ raw: "description: `a\nb`, owner: 1" }));
  expect(await actions(server, "index.ts", unknown?.range ?? START)).toMatchObject([
    { title: "Remove owner", isPreferred: false },
  ]);
});

test("a conflict of groups can be settled from the declaration that has no error", async () => {
  const server = await serverOn({});
  const [conflict] = await server.type("index.ts", withGroups(OPS, OPS, OPS.replace("10", "20")));
  expect(await actions(server, "index.ts", conflict?.relatedInformation?.[0]?.location.range ?? START)).toMatchObject([
    { title: "Match the others: order 10", isPreferred: false },
    { title: "Make all use this one: order 20", isPreferred: false },
  ]);
});
