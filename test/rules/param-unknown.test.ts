import { body, PARAMS, reading } from "../support/readers";
import { fixes, reports } from "../support/rule-cases";
import { entry, executor, FLOW, single } from "../support/sources";

const TEXT = "function text(values, key, fallback) { return String(values[key] ?? fallback); }\n";
const other = (fields: object) => entry({ id: '"other"', params: '[{ name: "limit", flag: "--limit" }]', ...fields });

reports("param-unknown", {
  "by property and by index": [
    body('use(paramValues.⟦tpoic⟧, paramValues?.[⟦"dry-run"⟧], paramValues.topic);'),
    'Did you mean "topic"?',
  ],
  "by destructuring, at any depth": reading(
    "({ paramValues: { topic, ⟦limit⟧ = 1, ⟦size⟧: n } }) => ({ topic, limit, n })",
  ),
  "through the context and local aliases": reading(
    "async (context) => { const c = context; const values = (c.paramValues ?? {}) as Values; return values.⟦limit⟧; }",
  ),
  "in the other functions, as methods": single({
    raw: "resolveParams({ paramValues }) { paramValues.⟦a⟧; }, createContext: (c) => c.paramValues.⟦b⟧",
  }),
  "in a function given by name, from another file": {
    "index.ts": reading("build", 'import { build } from "./input";\n'),
    "input.ts": "export function build({ paramValues }) { return [paramValues.topic, paramValues.⟦limit⟧]; }",
  },
  "through helpers that index it": body(
    'text(paramValues, "topic", "none"); count(paramValues, ⟦"limit"⟧);',
    `${TEXT}const count = (all, name) => Number(text(all, name));\n`,
  ),
  "through a closure": body('const get = (key) => paramValues[key]; get("topic"); get(⟦"limit"⟧); get(pick());'),
  "a helper that changes the key": body(
    'text(paramValues, "TOPIC");',
    "function text(values, key) { key = key.toLowerCase(); return values[key]; }\n",
  ),
  "a helper that calls itself": body(
    'again(paramValues, ⟦"limit"⟧);',
    "function again(values, key) { return values[key] ?? again(values, key); }\n",
  ),
  "a function that entrypoints share": executor(
    [entry({ params: PARAMS, createInput: "build" }), other({ createInput: "build" })],
    {},
    `${FLOW}const build = ({ paramValues: p }) => [p.topic, p.limit, p.⟦size⟧];\n`,
  ),
  "a helper that entrypoints share": executor(
    [entry({ params: PARAMS, createInput: "(c) => build(c)" }), other({ createInput: "(c) => build(c)" })],
    {},
    `${FLOW}const build = ({ paramValues: p }) => [p.topic, p.limit];\n`,
  ),
  "a function that executors share": {
    "index.ts": reading("build", 'import { build } from "./input";\n'),
    "second.ts": executor(
      [other({ id: '"main"', createInput: "build" })],
      {},
      `import { build } from "./input";\n${FLOW}`,
    ),
    "input.ts": "export const build = ({ paramValues: p }) => [p.topic, p.limit];",
  },
  "a function that another entrypoint reaches in a way that cannot be followed": executor(
    [entry({ params: PARAMS, createInput: "build" }), other({ createInput: "logged(build)" })],
    {},
    `${FLOW}const build = ({ paramValues: p }) => [p.topic, p.limit, p.⟦size⟧];\n`,
  ),
  "a helper of a whole module": {
    "index.ts": body('return lib.text(paramValues, ⟦"limit"⟧);', 'import * as lib from "./lib";\n'),
    "lib.ts": `export ${TEXT}`,
  },
  "a helper for values of any type": body(
    "return show(paramValues);",
    'const show = (x) => (typeof x === "string" ? x.trim() : x.length);\n',
  ),
  "a name that is asked about, then destructured": body('if ("old" in paramValues) { const { old } = paramValues; }'),
  "a name that the code asks about first": body('return "old" in paramValues ? paramValues.old : 1;'),
  "a name that it deletes": body("delete paramValues.old;"),
  "values that are replaced": reading(
    '(c) => { c.paramValues = { ...c.paramValues, limit: "1" }; return c.paramValues.limit; }',
  ),
  "or filled in by a package": body("fill(paramValues); return paramValues.limit;"),
  "but not those that are only logged": body("console.log(paramValues); return paramValues.⟦limit⟧;"),
  "computed names, and what every object has": body(
    'paramValues[pick()]; paramValues[`a${b}`]; paramValues.hasOwnProperty("x");',
  ),
  "another object of that name": reading(
    "(c) => { const paramValues = { a: 1 }; return [paramValues.a, list.map((c) => c.paramValues.b)]; }",
  ),
  "an alias that is given another value": body("let values = paramValues; values = other; return values.limit;"),
  "keys that the code adds": body('paramValues.limit ??= "5"; return paramValues.limit;'),
  "or has added": body("Object.assign(paramValues, defaults); return paramValues.limit;"),
  "parameters that cannot all be read": single({
    raw: "⟦value-dropped:: params⟧",
    createInput: "(c) => c.paramValues.limit",
  }),
  "a name not typed yet": reading("({ paramValues }) => paramValues."),
});

fixes("param-unknown", {
  "the nearest name": [body("return paramValues.tpoic;"), 'Change to "topic"', "return paramValues.topic;"],
  "a variable keeps its name": [body("const { tpoic } = paramValues;"), 'Change to "topic"', "{ topic: tpoic }"],
  "a name that needs quotes": [
    single({ params: '[{ name: "dry-run", flag: "-d" }]', createInput: "(c) => c.paramValues?.dryRun" }),
    'Change to "dry-run"',
    'c.paramValues?.["dry-run"]',
  ],
  "declare it": [
    body("return paramValues.pageSize;"),
    'Declare the parameter "pageSize"',
    '{ name: "pageSize", flag: "--page-size", type: "string" }',
  ],
  "declare the first": [
    single({ createInput: "(c) => c.paramValues.a" }),
    'Declare the parameter "a"',
    'params: [{ name: "a", flag: "--a", type: "string" }]',
  ],
});
