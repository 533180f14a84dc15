import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rangeOf } from "../../server/src/base/text-file";
import { disk } from "../../server/src/host/disk";
import { idOfPath } from "../../server/src/host/identity";
import { Workspace } from "../../server/src/workspace/workspace";
import { cli } from "../support/cli";
import type { Client } from "../support/client";
import { writeFiles } from "../support/folder";
import { projectFile, projectPath } from "../support/histories";
import { serverOn } from "../support/server";
import { single } from "../support/sources";

const step = fc.oneof(
  { weight: 3, arbitrary: projectFile.map((given) => ({ does: "write" as const, ...given })) },
  {
    weight: 3,
    arbitrary: projectFile
      .filter(({ name }) => !name.endsWith(".gitignore"))
      .map((given) => ({ does: "edit" as const, ...given })),
  },
  fc.record({ does: fc.constantFrom("save" as const, "close" as const, "wait" as const) }),
  fc.record({ does: fc.constant("delete" as const), name: projectPath }),
  fc.record({ does: fc.constant("move" as const), name: projectPath, to: projectPath }),
);

type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

async function perform(server: Client, action: Step) {
  const [open] = server.documents.values();
  const at = (name: string) => join(server.root, name);
  if (action.does === "edit") await edit(server, action.name, action.text);
  else if (action.does === "wait") await server.idle();
  else if (action.does === "close" && open) await server.close(open.uri);
  else if (action.does === "save" && open) await save(server, open.uri);
  else if (action.does === "write") {
    writeFiles(server.root, { [action.name]: action.text });
    await server.changedOnDisk(action.name);
  } else if (action.does === "delete") {
    rmSync(at(action.name), { recursive: true, force: true });
    await server.changedOnDisk(action.name);
  } else if (action.does === "move") {
    const fits = action.name.includes(".") === action.to.includes(".") && !action.to.startsWith(action.name);
    if (!fits || !existsSync(at(action.name)) || existsSync(at(action.to))) return;
    mkdirSync(dirname(at(action.to)), { recursive: true });
    renameSync(at(action.name), at(action.to));
    await server.changedOnDisk(action.name, action.to);
  }
}

/** The open documents that hold no unsaved work. */
const saved = new WeakSet();
let edits = 0;

/** No two edits leave the same text, so that only saving makes a document equal to its file. */
function edit(server: Client, name: string, text: string) {
  return server.send(name, text + " ".repeat(++edits));
}

async function save(server: Client, uri: string) {
  saved.add(server.documents.get(uri) ?? {});
  writeFiles(server.root, { [uri.slice(server.uri("").length + 1)]: server.text(uri) });
  await server.saved(uri);
  await server.changedOnDisk(uri);
}

const histories = fc.sample(fc.array(step, { minLength: 60, maxLength: 60 }), { seed: 2027, numRuns: 12 });

test.each(histories.map((steps, index) => ({ steps, index })))(
  "after history $index, the server agrees with a fresh check",
  async ({ steps }) => {
    const server = await serverOn({ "anchor.ts": single({ title: '""' }) });
    for (const [index, action] of steps.entries()) {
      await perform(server, action);
      if (index % 6 === 5) await expectFresh(server);
    }
    for (const uri of server.documents.keys()) await save(server, uri);
    const { diagnostics } = JSON.parse(cli(server.root, ["check", "--format", "json"]).stdout);
    const shown = Object.entries(await server.problems()).flatMap(([name, codes]) =>
      codes.map((code) => `${name} ${code}`),
    );
    expect(new Set(shown)).toEqual(
      new Set(diagnostics.map((found: { file: string; code: string }) => `${found.file} ${found.code}`)),
    );
  },
);

async function expectFresh(server: Client) {
  const root = idOfPath(server.root);
  const fresh = new Workspace(disk);
  fresh.setBounds({ folders: [root], roots: [root], exclude: [] });
  for (const [uri, document] of server.documents) {
    const id = root + uri.slice(server.uri("").length);
    if (existsSync(id) || !saved.has(document)) fresh.setBuffer({ id, text: document.getText() });
  }
  await fresh.catchUp();
  await fresh.work();
  await server.idle();

  const files = new Set(fresh.analyses().flatMap(({ findingsByFile }) => [...findingsByFile.keys()]));
  const expected = [...files].flatMap((id) =>
    fresh.findingsIn(id).map((finding) => JSON.stringify([id, rangeOf(finding), finding.message])),
  );
  const actual = [...server.published].flatMap(([id, { diagnostics }]) =>
    diagnostics.map(({ range, message }) => JSON.stringify([id, range, message])),
  );
  expect(actual.toSorted()).toEqual(expected.toSorted());
  expect(server.catalog).toEqual(
    new Map(
      fresh
        .projects()
        .map((project) => fresh.catalogOf(project))
        .map((project) => [project.key, project]),
    ),
  );
}
