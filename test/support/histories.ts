// Files and paths from which tests make random histories of a small workspace.

import * as fc from "fast-check";
import { entry, executor, FLOW, OPS, single, withGroups } from "./sources";

const SOURCES = [
  single({}, 'import { flow } from "./flow";\n'),
  single({ id: '"other"' }, 'import { flow } from "../b/flow";\n'),
  executor([entry(), entry()], {}, 'import { flow } from "./sub";\nconst input = workflow.createInputNode();\n'),
  withGroups(OPS, OPS.replace("10", "20")),
  `export ${FLOW}let row, Row;`,
  `export ${FLOW}workflow.createInputNode();`,
  'export * from "./flow";',
  'export * from "../flow";',
  'export { executor } from "./flow";',
  single({ title: '""' }).replaceAll("workflow.", "steamharness."),
  "",
];
const ENTRY = { type: "workflow", name: "Named", entry: "index.ts", schedulePresets: [{ entrypointId: "other" }] };
const MANIFESTS = [
  ...[
    { entries: [{ entryId: "a", root: ".", ...ENTRY }] },
    { entries: [{ entryId: "a", root: ".", ...ENTRY, entry: "sub/index.ts" }] },
    { entries: [{ entryId: "a", root: "sub" }] },
    ENTRY,
  ].map((manifest) => JSON.stringify(manifest)),
  "{",
];
export const FOLDERS = ["a", "b", "a/sub", "b/sub"];

const inFolder = (...names: string[]) =>
  fc.tuple(fc.constantFrom(...FOLDERS), fc.constantFrom(...names)).map((parts) => parts.join("/"));
export const projectFile = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ name: inFolder("index.ts", "flow.ts", "flow.js"), text: fc.constantFrom(...SOURCES) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      name: inFolder("steamharness.json", "steamharness.json", "package.json"),
      text: fc.constantFrom(...MANIFESTS),
    }),
  },
  fc.record({ name: inFolder(".gitignore"), text: fc.constantFrom("sub/", "index.ts", "") }),
);
export const projectPath = fc.oneof(
  fc.constantFrom(...FOLDERS),
  inFolder("index.ts", "flow.ts", "steamharness.json", "package.json", ".gitignore"),
);
