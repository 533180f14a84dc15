// Generated projects are run before and after each fix. In the pieces below, `·` is a place for a comment.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fixAllEdits } from "../../server/src/ide/code-actions";
import { asFiles, checked } from "../support/engine";
import { edited } from "../support/rule-cases";
import { compiled, offered, run } from "./support";

const PROJECT = 'steamharness.defineProject(·{ name: "flow", ·run() { return PREFIX; } })';

const DECLARATIONS = {
  PREFIX: ['const PREFIX = "a-"', 'let PREFIX = "a-"'],
  flow: [`const flow = ${PROJECT}`],
  TITLE: ['const TITLE = ·"It\'s 日报"', 'let TITLE = "T"', 'const TITLE = PREFIX + ·"x"', 'const TITLE = record("T")'],
  TITLES: ['const TITLES = { daily: ·"Daily" }', "const TITLES = Object.freeze({ daily: TITLE })"],
  OPS: ['const OPS = { id: "ops", ·title: "Ops" }', 'const OPS = ·{ id: "ops", title: TITLE, order: 1 }'],
  FIELD: ['const FIELD = { name: "a", ·flag: "--a" }', 'const FIELD = { name: "a", flag: "--a", label: PREFIX }'],
};

const DISTURBANCES = [
  'OPS.title = "changed"',
  "[OPS].forEach((group) => { group.order = 7; })",
  'const table = { ops: OPS }; table.ops.title = "through a table"',
  'Object.assign(FIELD, { label: "assigned" })',
  '({ a: FIELD.flag } = { a: "--b" })',
  'Reflect.set(TITLES, "daily", "set")',
  "record(OPS.title)",
  "[1].forEach(record)",
  "const context = 1, title = 2",
  "reset()",
];

const FIELDS = {
  title: ['"Main"', "TITLE", "(·TITLE·)", "TITLES·.daily", '"a" + ·"b"', "`${·PREFIX}b`"],
  group: ["OPS", "{ ...OPS, ·order: 2 }", 'Object.freeze(·{ ·id: "g", title: "G" }·)', '{ id: "g", title: TITLE }'],
  workflow: ["flow", "(·flow)", PROJECT, 'steamharness.defineProject({ name: record("in place"), run() {} })'],
  params: ["[FIELD]", "(·[]·)", "[]"],
  tools: ["[]", "[]", '["mail"].map((name) => ({ name: PREFIX + name }))'],
  createInput: ["() => ({})", "(context) => ({ context, ·text: /[/*]/.source + `\n  ${PREFIX}` })", "() => OPS.title"],
};

const oneOfEach = (pieces: Record<string, string[]>) =>
  fc.record(Object.fromEntries(Object.entries(pieces).map(([name, all]) => [name, fc.constantFrom(...all)])));

const plan = fc.record({
  declarations: oneOfEach(DECLARATIONS),
  fields: oneOfEach(FIELDS),
  disturbances: fc.subarray(DISTURBANCES, { maxLength: 2 }),
  listed: fc.constantFrom("in place", "by name", "by name, from the other file"),
  imported: fc.boolean(),
  entry: fc.constantFrom("index.ts", "index.js"),
  end: fc.constantFrom(";\n", "\n"),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  comments: fc.array(fc.constantFrom("", "", "/* # */", "// #\n"), { minLength: 7, maxLength: 7 }),
});
type Plan = typeof plan extends fc.Arbitrary<infer Value> ? Value : never;

function write({ declarations, fields, disturbances, listed, imported, entry, end, lineEnd, comments }: Plan) {
  const lines = Object.entries(fields).map(([name, code]) => `  ${name}: ${code},\n`);
  const isForeign = listed === "by name, from the other file";
  const typed = isForeign && entry === "index.js" && imported ? "  resolveParams: (given: unknown) => given,\n" : "";
  const call = `steamharness.defineEntrypoint({\n  id: "main",\n${lines.join("")}${typed}})`;
  const reset = `function reset() { ${declarations.PREFIX?.startsWith("let") ? 'PREFIX = "b-";' : ""} }`;
  const shared = [...Object.values(declarations), reset, ...(isForeign ? [`const main = ${call}`] : [])];
  const names = [...Object.keys(declarations), "reset", ...(isForeign ? ["main"] : [])];
  const own = [
    ...(imported || isForeign ? [`import { ${names.join(", ")} } from "./shared.js"`] : shared),
    ...(listed === "by name" ? [`const main = ·${call}·`] : []),
    ...disturbances,
    `export const executor = steamharness.defineExecutor({ projectType: "workflow", defaultEntrypoint: (·"main"), entrypoints: [\n${listed === "in place" ? call : "main"},\n] })`,
  ];
  let count = 0;
  const save = (statements: string[]) =>
    statements
      .map((code, index) => code + (/^[([]/.test(statements[index + 1] ?? "") ? ";\n" : end))
      .join("")
      .replaceAll("·", () => comments[++count % comments.length]?.replace("#", `note-${count}.`) ?? "")
      .replaceAll("\n", lineEnd);
  return asFiles({ [entry]: save(own), "shared.ts": save(shared.map((code) => `export ${code}`)) });
}

/** The others are corrections, which change a value because the author asks them to. */
const KEEPS_MEANING = /^(?:Inline|Move to the top-level|Remove the wrapper|Write it as|Rename|Fix all)/;

test("after any fix a project parses and has all its comments, and after a rewrite it has the same values", async () => {
  const tried = new Set<string>();
  for (const sample of fc.sample(plan, { seed: 11, numRuns: 150 })) {
    const files = write(sample);
    const before = run(files, sample.entry);
    const { findings, nameOf } = await checked(files);
    const fixAll = { title: "Fix all", after: edited(files, fixAllEdits(findings), nameOf) };

    for (const { title, after } of [fixAll, ...(await offered(files))]) {
      const story = `${title}\n${Object.values(files).join("\n")}\nbecame\n${after[sample.entry]}`;
      const lost = Object.entries(files).flatMap(([name, text]) =>
        (text.match(/note-\d+\./g) ?? []).filter((note) => !after[name]?.includes(note)),
      );
      expect({ story, lost }).toEqual({ story, lost: [] });
      compiled(sample.entry, after[sample.entry] ?? "");
      if (!KEEPS_MEANING.test(title)) continue;
      expect({ story, ...run(after, sample.entry) }).toEqual({ story, ...before });
      tried.add(title);
    }
  }
  expect([...tried]).toEqual(
    expect.arrayContaining([
      ...["main", "OPS", "...OPS", "FIELD", "TITLE", "TITLES.daily"].map((name) => `Inline ${name}`),
      "Move to the top-level constant flowProject",
      "Remove the wrapper",
      "Write it as one string",
    ]),
  );
});
