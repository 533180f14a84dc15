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
