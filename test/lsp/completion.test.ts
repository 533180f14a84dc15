import { expect, test } from "vitest";
import type { CompletionItem } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { BEFORE_TYPING, garbling, ON_ONE_LINE, ON_SEVERAL_LINES } from "../fixes/typing";
import { serverOn } from "../support/server";
import { entry, executor, FLOW, OPS, PROJECT, single, withGroups, withParams } from "../support/sources";

const bot = (fields: string) => `export default steamharness.defineBot({ ${fields} });`;

const FILES = { "package.json": "{}", "more.ts": `export const more = ${PROJECT};` };

async function complete(marked: string, params = {}) {
  const server = await serverOn(FILES, params);
  await server.idle();
  const items: CompletionItem[] = await server.request(
    "textDocument/completion",
    await server.cursor("index.ts", marked),
  );
  return { server, items };
}

test.each([
  ["a whole group", withGroups(OPS, "▮"), "Ops", withGroups(OPS, OPS)],
  [
    "a whole group, for a key alone on its line",
    executor([entry({ group: OPS }), entry({ id: '"b"', title: undefined, raw: 'group: ▮\n      title: "B"' })]),
    "Ops",
    `group: ${OPS},\n      title`,
  ],
  [
    "a whole group, from its key",
    executor([entry({ group: OPS }), entry({ id: '"e1"', raw: "gr▮" })]),
    "group: Ops",
    withGroups(OPS, OPS),
  ],
  ["a whole group, in empty braces", withGroups(OPS, "{ ▮ }"), "Ops", withGroups(OPS, OPS)],
  ["a whole group, from its id", withGroups(OPS, '{ id: "o▮" }'), "ops", withGroups(OPS, OPS)],
  ["the rest of a group, from its title", withGroups(OPS, '{ id: "ops", title: ▮}'), "Ops", '"Ops", order: 10}'],
  ["a string with no closing quote", withGroups(OPS, '{ title: "Ops", order: 10, id: "o▮ }'), "ops", 'id: "ops" },'],
  [
    "the same before another string",
    withGroups(OPS, '{ id: "o▮, title: "Ops", order: 10 }'),
    "ops",
    withGroups(OPS, OPS),
  ],
  ["the default", executor([entry()], { defaultEntrypoint: "'▮'" }), "main", "defaultEntrypoint: 'main',"],
  ["a project in scope", single({ workflow: "f▮" }), "flow", single()],
  ["a project with its import", single({ workflow: "▮" }), "more", 'import { more } from "./more";'],
  ["a parameter's control", withParams('{ name: "a", flag: "--a", control: ▮ }'), "radio", 'control: "radio" }'],
  ["a bot's function", bot('engine: "llm", llm: { cre▮ }'), "createTools", "createTools: (context) => [] }"],
  ["a provider", single({ requiredProviders: "[▮]" }), "llm", '["llm"]'],
  ["a tool's key", single({ tools: '[{ name: "a", auto▮ }]' }), "autoApprove", "autoApprove: true }"],
  [
    "the first entrypoint, on lines of its own",
    executor([], { entrypoints: "[▮]" }),
    "defineEntrypoint",
    '  entrypoints: [\n    workflow.defineEntrypoint({\n      id: "main",\n      title: "Main",\n      workflow: flow,\n      createInput: () => ({}),\n    }),\n  ],',
  ],
  [
    "the first parameter",
    single({ params: "[▮]" }),
    "param",
    'params: [\n        { name: "topic", flag: "--topic", type: "string" },\n      ]',
  ],
  [
    "a further parameter",
    withParams('{ name: "a", flag: "--topic" }', "pa▮"),
    "param",
    '{ name: "topic2", flag: "--topic2"',
  ],
  [
    "a field of a quick action",
    withParams('{ kind: "quick", id: "q", label: "Q", summary: ["topic"], fields: [▮] }'),
    "param",
    'control: "select"',
  ],
  [
    "a parameter after one with no comma",
    withParams('{ name: "a", flag: "-a" } // a, b\n▮'),
    "param",
    '"-a" }, // a, b\n{',
  ],
  ["a bot's parameter", bot('engine: "agent", params: [▮]'), "param", 'flag: "--topic"'],
  ["a project in an empty file", "steamharness.def▮", "defineExecutor", "RuntimeApi;\n\nconst printer"],
  ["a bot in an empty file", "\n▮\n", "defineBot", '\n  engine: "llm",\n'],
  [
    "an entrypoint in the file's namespace",
    executor([entry(), "def▮"]).replaceAll("workflow.", "steamharness."),
    "defineEntrypoint",
    '    steamharness.defineEntrypoint({\n      id: "new-entrypoint",',
  ],
])("%s", async (_, marked, label, result) => {
  const { server, items } = await complete(marked);
  const { textEdit, additionalTextEdits = [] } = items.find((item) => item.label === label) ?? {};
  const edits = textEdit && "range" in textEdit ? [textEdit, ...additionalTextEdits] : [];
  await server.apply({ documentChanges: [{ textDocument: { uri: server.uri("index.ts"), version: 1 }, edits }] });
  expect(server.text("index.ts")).toContain(result);
  expect(await server.problems()).toEqual({});
});

test.each([
  ["a group's absent keys", withGroups('{ id: "a", ▮ }'), ["title", "order"]],
  [
    "an action's keys, the required first",
    withParams('{ kind: "quick", id: "a", ▮ }'),
    ["label", "fields", "summary", "icon"],
  ],
  [
    "an action's own fields for its summary",
    withParams('{ name: "x" }', '{ kind: "quick", fields: [{ name: "a" }], summary: ["▮"] }'),
    ["a"],
  ],
  ["a bot's engines", bot("engine: ▮"), ["agent", "llm"]],
  [
    "the keys of a bot's engine",
    bot('engine: "llm", llm: { model: "m", temperature: 1, ▮ }'),
    ["systemPrompt", "modelSource", "maxOutputTokens", "createTools"],
  ],
  ["a bot's kinds of parameter", bot('params: [{ kind: "▮mode" }]'), ["auxiliary", "quick", "mode", "slash"]],
  [
    "a bot's parameters in its footer",
    bot('params: [{ name: "tone" }], conversation: { footer: [{ param: ▮ }] }'),
    ["tone"],
  ],
  ["no key that is refused", bot("conversation: { recovery: { ▮ } }"), ["startup"]],
  ["nothing at the top level", `${FLOW}▮\n${single({}, "")}`, []],
  ["no project for another word", "exp▮", []],
  ["no project beside other code", "const a = 1;\nsteamharness.▮", []],
  ["nothing in a function", single({ createInput: "() => ({ ▮ })" }), []],
  ["nothing in a title", single({ title: '"A ▮"' }), []],
  ["nothing in a comment", single({ raw: "// note ▮\n readOnly: true" }), []],
  ["nothing in another call", `${single()}other.defineEntrypoint({ ▮ });`, []],
])("%s", async (_, marked, labels) => {
  expect((await complete(marked)).items.map(({ label }) => label)).toEqual(labels);
});

test("a client with snippets gets placeholders, and the user's text stays text", async () => {
  const capabilities = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
  const { items } = await complete(
    executor([entry({ group: '{ id: "a", title: "$1 }" }' }), entry({ id: '"b"', raw: "▮x" })]),
    { capabilities },
  );
  const texts = items.map(({ textEdit }) => textEdit?.newText);
  expect(texts).toContain('group: { id: "a", title: "\\$1 \\}" \\}');
  expect(texts).toContain("readOnly: ${1|true,false|}");
});

/** Types as VS Code does: an opening bracket or quote brings its closer, which is then typed over. */
function afterKey(marked: string, key: string) {
  if ('"}'.includes(key) && marked.includes(`▮${key}`)) return marked.replace(`▮${key}`, `${key}▮`);
  if (key === "\n" && marked.includes("{▮}")) return marked.replace("▮", "\n▮\n");
  return marked.replace("▮", `${key}▮${{ '"': '"', "{": "}" }[key] ?? ""}`);
}

test.each([ON_ONE_LINE, ON_SEVERAL_LINES])(
  "at each character of %j, every completion leaves sound code",
  async (keys) => {
    const server = await serverOn(FILES);
    let marked = BEFORE_TYPING;
    let accepted = 0;
    for (const key of keys) {
      marked = afterKey(marked, key);
      const items: CompletionItem[] = await server.request(
        "textDocument/completion",
        await server.cursor("index.ts", marked),
      );
      const document = TextDocument.create("", "", 0, marked.replace("▮", ""));
      for (const { textEdit, additionalTextEdits = [] } of items) {
        const text = TextDocument.applyEdits(
          document,
          textEdit && "range" in textEdit ? [textEdit, ...additionalTextEdits] : [],
        );
        expect({ marked, text, faults: garbling(text) }).toEqual({ marked, text, faults: [] });
        accepted++;
      }
    }
    expect(accepted).toBeGreaterThan(keys.length);
  },
);

test.each([
  ["a space after an entrypoint", executor([entry(), "▮"]).replace(/,\n +▮,/, ", ▮"), " "],
  ["a space after a field", withGroups(OPS, '{ id: "a", ▮}'), " "],
  ["a space before a string", withGroups(OPS, '{ id: ▮"a" }'), " "],
  ["a closing quote", withGroups(OPS, '{ id: "o"▮ }'), '"'],
])("%s opens no list", async (_, marked, triggerCharacter) => {
  const server = await serverOn(FILES);
  const context = { triggerKind: 2, triggerCharacter };
  expect(
    await server.request("textDocument/completion", { ...(await server.cursor("index.ts", marked)), context }),
  ).toEqual([]);
});
