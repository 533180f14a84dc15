// Valid sources, to be spoilt one field at a time. A field set to undefined is left out; `raw` is written as it stands.

export type Fields = Record<string, string | undefined>;

export const PROJECT = 'workflow.defineProject({ name: "flow", run() {} })';
export const FLOW = `const flow = ${PROJECT};\n`;
export const OPS = '{ id: "ops", title: "Ops", order: 10 }';

function object(fields: Fields, indent: string) {
  const lines = Object.entries(fields).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return [`${indent}  ${key === "raw" ? value : `${key}: ${value}`},\n`];
  });
  return `{\n${lines.join("")}${indent}}`;
}

export function entry(fields: Fields = {}, member = "defineEntrypoint") {
  const valid = { id: '"main"', title: '"Main"', workflow: "flow", createInput: "() => ({})" };
  return `workflow.${member}(${object({ ...valid, ...fields }, "    ")})`;
}

export function executor(entries: string[], fields: Fields = {}, head = FLOW, member = "defineExecutor") {
  const entrypoints = `[\n${entries.map((text) => `    ${text},\n`).join("")}  ]`;
  const valid = { projectType: '"workflow"', defaultEntrypoint: '"main"', entrypoints };
  return `${head}export const executor = workflow.${member}(${object({ ...valid, ...fields }, "")});\n`;
}

export const single = (fields: Fields = {}, head = FLOW) => executor([entry(fields)], {}, head);

export const withGroups = (...groups: (string | undefined)[]) =>
  executor(groups.map((group, index) => entry({ id: index === 0 ? '"main"' : `"e${index}"`, group })));

export const withParams = (...params: string[]) => single({ params: `[${params.join(", ")}]` });

/** The same code as the current release has it. */
export const current = (source: string) => source.replaceAll(/\bworkflow\.(?=⟦?[a-z])/g, "steamharness.");

export const ENTRY = { entryId: "app", root: ".", type: "workflow", name: "App", entry: "index.ts" };

/** A valid manifest, changed at its top and in its one entry. A `⟦…⟧` mark at both ends of a string goes round its quotes. */
export function manifest(top: object = {}, inEntry: object = {}) {
  const valid = { id: "0b9f6c52-7d1e-4a38-9c47-5e2a8d3f1b60", name: "shop", version: "1.0.0", defaultEntry: "app" };
  return marked({ ...valid, entries: [{ ...ENTRY, ...inEntry }], ...top });
}

export const marked = (json: object) => JSON.stringify(json, null, 2).replace(/"(⟦(?:[a-z-]+:: )?)(.*?)⟧"/g, '$1"$2"⟧');

export const registered = (source = single(), files: Record<string, string> = {}) => ({
  "steamharness.json": manifest(),
  "index.ts": current(source),
  ...files,
});

export const PRESET = {
  id: "daily",
  title: "Daily",
  entrypointId: "main",
  timezone: "Europe/Paris",
  trigger: { kind: "cron", expression: "0 9 * * 1-5" },
  paramValues: {},
};

export const bot = (fields: string, head = "", engine = '"agent"') =>
  `${head}export default steamharness.defineBot({ engine: ${engine}, ${fields} });\n`;
