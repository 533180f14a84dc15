import { fixes, reports } from "../support/rule-cases";
import { entry, executor, FLOW, OPS, single, withGroups } from "../support/sources";

reports("field-missing", {
  "each field of an entrypoint": [
    executor([entry({ title: undefined, workflow: undefined }, "⟦⟦defineEntrypoint⟧⟧")]),
    'no "title"',
  ],
  "a spread supplies createInput": single({ createInput: undefined, raw: "...common" }),
  "a spread supplies nothing else": executor([entry({ title: undefined, raw: "...common" }, "⟦defineEntrypoint⟧")]),
  "a method and quoted keys count": single({
    createInput: undefined,
    title: undefined,
    raw: '"title": "T", createInput() {}',
  }),
  "an executor with neither field": executor(
    [],
    { entrypoints: undefined, defaultEntrypoint: undefined },
    "",
    "⟦⟦defineExecutor⟧⟧",
  ),
  "not after a doubled comma": single({ title: '"Main",' }),
  "not where a string swallows a brace": executor([
    entry({ workflow: undefined, raw: 'group: { id: "a", title: "A },\n workflow: flow' }),
  ]),
  "a group, on its key": single({ raw: '⟦group⟧: { id: "ops" }' }),
  "a missing id hides the default check": executor([entry({ id: undefined }, "⟦defineEntrypoint⟧")]),
  "a call in a file with no executor": `${FLOW}export const spare = ${entry({ id: undefined }, "⟦defineEntrypoint⟧")};`,
});

fixes("field-missing", {
  "all at once, each in its place": [
    executor([entry({ id: undefined, title: undefined, workflow: "flow /* kept */", createInput: undefined })]),
    'Add "id", "title", "createInput"',
    '({\n      id: "main",\n      title: "Main",\n      workflow: flow /* kept */,\n      createInput: () => ({}),\n    })',
  ],
  "an empty object": [
    executor(["workflow.defineEntrypoint({})"]),
    'Add "id", "title", "workflow", "createInput"',
    "workflow: flow, createInput",
  ],
  "after a last field with no comma": [
    executor([
      "workflow.defineEntrypoint({\n      id: 'main',\n      title: 'Main',\n      workflow: flow // last\n    })",
    ]),
    'Add "createInput"',
    "flow, // last\n      createInput: () => ({})\n",
  ],
  "a workflow where there is none": [
    single({ workflow: undefined }, ""),
    'Add "workflow"',
    "const mainProject = workflow.defineProject({\n  name",
  ],
  "a misspelt key": [single({ title: undefined, titel: '"Main"' }), 'Change to "title"', 'title: "Main"'],
  "the default": [
    executor([entry({ id: '"first"' })], { defaultEntrypoint: undefined }),
    'Add "defaultEntrypoint"',
    '"workflow",\n  defaultEntrypoint: "first",',
  ],
  "the list": [
    executor([], { entrypoints: undefined }),
    'Add "entrypoints"',
    '  entrypoints: [\n    workflow.defineEntrypoint({\n      id: "main",',
  ],
  "a group like its twin": [
    withGroups(OPS, '{ id: "ops" }'),
    'Add "title"',
    `"e1",\n      title: "Main",\n      workflow: flow,\n      createInput: () => ({}),\n      group: ${OPS}`,
  ],
});

reports("field-missing", {
  "a createInput that is no function": executor([entry({ createInput: "undefined" }, "⟦defineEntrypoint⟧")]),
});
