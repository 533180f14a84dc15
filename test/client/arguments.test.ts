import * as fc from "fast-check";
import { expect, test } from "vitest";
import { commandArguments, paramArguments } from "../../client/src/run/arguments";
import { afterRenames, EMPTY_FORM, type Form, paramsOf, problemsIn, withAnswer } from "../../client/src/run/form";
import { FLOW, single, withParams } from "../support/sources";
import { filesIn, paramValuesOf } from "../support/stand-in";
import { pageFor } from "./pages";

const planOf = async (...params: string[]) => (await pageFor(withParams(...params))).plan;
const form = (answers: Record<string, string[]>): Form => ({ answers: Object.entries(answers) });
const positional = (name: string, more = "") => `{ name: "${name}", flag: "--${name}", type: "positional", ${more} }`;

const text = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1 }),
  fc.constantFrom("--p0", "-1", "true", "--", "one\ntwo", '["a"]', " ", "${x}"),
);
const atMostOne = (value: fc.Arbitrary<string>) => fc.array(value, { maxLength: 1 });
const choices = ["a", "b,c", ""];
const options = choices.map((value) => ({ value }));
const path = fc.constantFrom("/a.png", "/b c/中.txt", '/"[x]"');

/** A kind of parameter, and what its control can hold. */
const KINDS: [object, fc.Arbitrary<string[]>][] = [
  [{ type: "string" }, atMostOne(text)],
  [{ type: "string", control: "textarea" }, atMostOne(text)],
  [{ type: "string", multiple: true }, fc.array(text, { maxLength: 3 })],
  [{ type: "string", control: "select", options }, atMostOne(fc.constantFrom(...choices))],
  [{ type: "string", control: "checkboxes", options }, fc.subarray(choices)],
  [{ type: "number" }, atMostOne(fc.integer().map(String))],
  [{ type: "boolean" }, fc.constantFrom(["true"], ["false"])],
  [{ type: "positional" }, atMostOne(text)],
  [{ type: "positional" }, atMostOne(text)],
  [{ type: "file" }, atMostOne(path)],
  [{ type: "file", multiple: true }, fc.uniqueArray(path)],
];

const anyField = fc.constantFrom(...KINDS).chain(([shape, values]) =>
  fc.record({
    shape: fc.constant<Record<string, unknown>>({ ...shape }),
    role: fc.constantFrom("asked", "asked", "asked", "hidden", "fixed"),
    initial: fc.option(values, { nil: undefined, freq: 2 }),
    entered: fc.option(values, { nil: undefined, freq: 3 }),
  }),
);

test("whatever the form shows is what SteamHarness reads", async () => {
  let sent = 0;
  const property = fc.asyncProperty(fc.array(anyField, { maxLength: 8, size: "max" }), async (generated) => {
    const fields = generated.map(({ shape, role, initial, entered }, index) => {
      const isFile = shape.type === "file";
      const isList = !isFile && (shape.multiple === true || shape.control === "checkboxes");
      const start = isFile ? initial?.slice(0, 1) : initial;
      const written = start && (isList ? JSON.stringify(start) : (start[0] ?? ""));
      const value = role === "fixed" ? { fixedValue: written ?? "" } : { defaultValue: written };
      const names = { name: `p${index}`, flag: `--p${index}`, shortFlag: `-${index}` };
      const shown = (role === "asked" ? entered : undefined) ?? start ?? [];
      return { declared: { ...names, ...shape, ...value, visible: role !== "hidden" }, entered, shown, isFile, isList };
    });
    const declared = fields.map((field) => field.declared);
    const plan = await planOf(...declared.map((param) => JSON.stringify(param)));
    const filled = paramsOf(plan).reduce((so, param, at) => withAnswer(so, param, fields[at]?.entered), EMPTY_FORM);
    const problems = [...problemsIn(plan, filled).values()];
    expect(problems.filter((problem) => !problem.includes("as a flag"))).toEqual([]);
    if (problems.length > 0) return;

    sent++;
    const read = paramValuesOf(declared, paramArguments(plan, filled));
    const received = fields.map(({ declared: { name }, isFile }) =>
      isFile ? filesIn(read[name]).map(({ id }) => id) : read[name],
    );
    expect(received).toEqual(fields.map(({ shown, isFile, isList }) => (isFile || isList ? shown : (shown[0] ?? ""))));
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
  expect(sent).toBeGreaterThan(250);
});

test("a hidden, fixed or skipped positional keeps its place and its value", async () => {
  const plan = await planOf(
    positional("a", 'visible: false, defaultValue: "dev"'),
    positional("b", 'fixedValue: "prod"'),
    positional("c", 'defaultValue: "one"'),
    positional("d"),
    positional("e", 'defaultValue: "last"'),
  );
  expect(paramArguments(plan, form({ d: ["x"], a: ["ignored"] }))).toEqual(["dev", "", "one", "x"]);
  expect(paramArguments(plan, EMPTY_FORM)).toEqual([]);
});

test("no flag is invented, and a default that is not a literal is never overwritten by a guess", async () => {
  const plan = await planOf(
    '{ name: "bare" }',
    '{ name: "computed", flag: FLAG }',
    '{ name: "short", shortFlag: "-s", defaultValue: LATER, required: true }',
    positional("first", "defaultValue: LATER"),
    positional("second"),
  );
  expect(plan.unreadable).toEqual(["bare", "computed"]);
  expect(problemsIn(plan, EMPTY_FORM).size).toBe(0);
  expect(paramArguments(plan, form({ bare: ["1"], computed: ["2"], short: ["3"] }))).toEqual(["-s", "3"]);
  expect(problemsIn(plan, form({ second: ["x"] })).get("first")).toContain("known only at run time");
});

test("several files carry their names and types, and a time its seconds", async () => {
  const plan = await planOf(
    '{ name: "f", flag: "-f", type: "file", multiple: true }',
    '{ name: "t", flag: "-t", type: "string", control: "time" }',
    '{ name: "d", flag: "-d", type: "string", control: "datetime" }',
  );
  const [, files = "", ...times] = paramArguments(
    plan,
    form({ f: ["/a.png", "/b.csv"], t: ["09:30"], d: ["2026-01-02T09:30:15"] }),
  );
  expect(filesIn(files)).toEqual([
    { id: "/a.png", name: "a.png", mimeType: "image/png" },
    { id: "/b.csv", name: "b.csv", mimeType: "text/csv" },
  ]);
  expect(times).toEqual(["-t", "09:30:00", "-d", "2026-01-02T09:30:15"]);
});

test.each([
  ["required: true", [], "A value is required."],
  ['required: true, defaultValue: "x"', [], "A value is required."],
  ['type: "number"', ["many"], "Enter a number."],
  ['type: "number", control: "range", range: { min: 1, max: 9, step: 2 }', ["11"], "Enter a number from 1 to 9."],
  ['type: "number", control: "range", range: { min: 1, max: 9, step: 2 }', ["4"], "Enter 1 plus a multiple of 2."],
  ['format: "json"', ["{"], "Enter valid JSON."],
  ['options: [{ value: "a" }]', ["gone"], "gone is not one of the choices."],
  ['control: "date-range"', ["2026-01-02/"], "Enter both dates."],
  ['control: "date-range"', ["2026-01-02/2026-01-01"], "The first date must not be after the second."],
  ['type: "string"', ["a\0b"], "A command line cannot carry a NUL character."],
])("a field with %s refuses %j", async (keys, values, message) => {
  const plan = await planOf(`{ name: "p", flag: "--p", ${keys} }`);
  expect(problemsIn(plan, form({ p: values })).get("p")).toBe(message);
});

test("a bot is sent its message, and no entrypoint", async () => {
  const bot = 'export const executor = steamharness.defineBot({ engine: "llm", llm: { systemPrompt: "Hi" } });';
  const { plan, root } = await pageFor(bot, null);
  const filled = { ...form({ "--message": ["Hello"] }), online: ["ai"], wholeReport: true };
  expect(commandArguments(plan, undefined, filled)).toEqual(["json", root, "--online", "ai"]);
  expect(paramArguments(plan, filled)).toEqual(["--message", "Hello"]);
});

test("a bot's mode starts at its first option, its constants are read, and its built-in parameters come last", async () => {
  const bot = `const SPEEDS = [{ value: "slow" }, { value: "fast" }];
    export const executor = steamharness.defineBot({
      engine: "llm",
      llm: { systemPrompt: "Hi" },
      params: [{ kind: "mode", name: "speed", flag: "--speed", options: SPEEDS }],
    });`;
  const params = paramsOf((await pageFor(bot, null)).plan);
  expect(params.map(({ name }) => name)).toEqual(["--message", "speed", "provider", "model"]);
  expect(params[1]).toMatchObject({ control: "select", initial: ["slow"] });
  expect(params.reduce((so, param) => withAnswer(so, param, []), EMPTY_FORM).answers).toEqual([["speed", []]]);
});

test("the shorthand `params,` is looked up, and a list that cannot be read is said to be incomplete", async () => {
  const { plan } = await pageFor(single({ raw: "params" }, `const params = [{ name: "a", flag: "-a" }];\n${FLOW}`));
  expect([paramArguments(plan, form({ a: ["1"] })), plan.incomplete]).toEqual([["-a", "1"], false]);
  expect((await planOf("...common")).incomplete).toBe(true);
});

test("a child entry runs from the root manifest's folder", async () => {
  const { plan, root } = await pageFor({
    "steamharness.json": '{ "defaultEntry": "a", "entries": [{ "entryId": "a", "root": "child" }] }',
    "child/steamharness.json": '{ "entry": "index.ts" }',
    "child/index.ts": single(),
  });
  expect([plan.folder, plan.entries.map(({ id }) => id)]).toEqual([root, ["a"]]);
});

test("two executors with no manifest are refused, and one is not", async () => {
  expect((await pageFor({ "a.ts": single(), "b.ts": single() })).refusal).toContain("several executors");
  expect(await pageFor(single())).toMatchObject({ refusal: undefined, lacksManifest: true });
});

test("an answer follows its parameter's new name, and does not pass to another parameter", async () => {
  const named = (name: string, flag: string) => planOf(`{ name: "${name}", flag: "${flag}", type: "string" }`);
  const entered = afterRenames(form({ who: ["Ann"] }), await named("who", "--who"));
  expect(afterRenames(entered, await named("person", "--who"))).toMatchObject(form({ person: ["Ann"] }));
  expect(afterRenames(entered, await named("topic", "--topic"))).toEqual(entered);
});

test("so does a positional's, though its name is another's on the way", async () => {
  let entered = form({ topic2: ["Ann"] });
  for (const name of ["topic2", "topic", "top"])
    entered = afterRenames(
      entered,
      await planOf(`{ name: "topic", flag: "-a" }, { name: "${name}", flag: "-b", type: "positional" }`),
    );
  expect(entered.answers).toEqual([["top", ["Ann"]]]);
});
