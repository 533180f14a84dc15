// A project with every kind of parameter and of step, for the tests of the entrypoint's page.

export const PARAMS = [
  { name: "topic", flag: "--topic", type: "positional", label: "Topic", required: true },
  { name: "words", flag: "--words", type: "number", label: "Words", defaultValue: "600" },
  {
    name: "brief",
    flag: "--brief",
    type: "string",
    control: "textarea",
    label: "Brief",
    description: "What the writer should know.",
  },
  {
    name: "depth",
    flag: "--depth",
    type: "number",
    control: "range",
    range: { min: 1, max: 9, step: 1 },
    label: "Depth",
  },
  { name: "dry", flag: "--dry", type: "boolean", label: "Dry run", defaultValue: "true" },
  { name: "key", flag: "--key", type: "string", fixedValue: "fixed" },
  {
    kind: "quick",
    id: "style",
    label: "Style",
    summary: ["tone"],
    fields: [
      {
        name: "tone",
        flag: "--tone",
        type: "string",
        control: "select",
        label: "Tone",
        options: [{ value: "warm" }, { value: "cold", label: "Chilly" }],
      },
      {
        name: "person",
        flag: "--person",
        type: "string",
        control: "radio",
        label: "Voice",
        defaultValue: "we",
        options: [{ value: "I" }, { value: "we" }],
      },
      {
        name: "via",
        flag: "--via",
        type: "string",
        control: "checkboxes",
        label: "Send by",
        defaultValue: '["mail","sms"]',
        options: [{ value: "mail" }, { value: "sms" }],
      },
    ],
  },
  {
    kind: "auxiliary",
    id: "sources",
    label: "Sources",
    fields: [
      { name: "due", flag: "--due", type: "string", control: "date", label: "Due" },
      { name: "at", flag: "--at", type: "string", control: "time", label: "Hour" },
      { name: "span", flag: "--span", type: "string", control: "date-range", label: "Period" },
      { name: "tags", flag: "--tags", type: "string", multiple: true, label: "Tags" },
      { name: "docs", flag: "--docs", type: "file", multiple: true, label: "Documents" },
    ],
  },
];

const INDEX = `import { article, factCheck } from "./flows";

export const executor = steamharness.defineExecutor({
  projectType: "workflow",
  defaultEntrypoint: "write",
  entrypoints: [
    steamharness.defineEntrypoint({
      id: "write",
      title: "Write an article",
      description: "Drafts, checks and publishes one story.",
      group: { id: "desk", title: "Desk" },
      workflow: article,
      params: ${JSON.stringify(PARAMS).replace(/"(\w+)":/g, "$1: ")},
      createInput: ({ paramValues }) => paramValues,
    }),
    steamharness.defineEntrypoint({
      id: "check",
      title: "Check facts",
      group: { id: "review", title: "Review" },
      workflow: factCheck,
      createInput: () => ({}),
    }),
  ],
});
`;

const FLOWS = `const reader = steamharness.createFileInputNode({ name: "read-sources" });
const writer = steamharness.createLLMNode({ name: "draft-story" });
const shortener = steamharness.createLLMNode({ name: "cut-down" });
const verifier = steamharness.createLLMNode({ name: "verify-claim" });
const asker = steamharness.createUserInputNode({ name: "ask-editor" });
const printer = steamharness.createOutputNode({ name: "publish" });
const sorter = steamharness.createQuestionClassifierNode({
  name: "pick-desk",
  categories: [
    { name: "news", description: "It happened today" },
    { name: "feature", description: "A longer read" },
    { name: "opinion", description: "Someone's view" },
  ],
});

export const factCheck = steamharness.defineProject({
  name: "fact-checking",
  async run(story, context) {
    for (const claim of story.claims) await steamharness.runNode(verifier, claim, context);
  },
});

async function polish(text, context) {
  return steamharness.runNode(shortener, text, context);
}

export const article = steamharness.defineProject({
  name: "article",
  async run(input, context) {
    const notes = await steamharness.runNode(reader, input.docs, context);
    if (notes.length === 0) return steamharness.runNode(asker, input, context);
    const desk = await steamharness.runNode(sorter, notes, context);
    const draft = await steamharness.runFor(notes, context, {
      name: "Each section",
      items: notes.sections,
      maxIterations: 12,
      async run(section) {
        const part = await steamharness.runNode(writer, { section, desk }, context);
        if (part.length > input.words) await polish(part, context);
      },
    });
    await Promise.all([steamharness.runProject(factCheck, draft, context), steamharness.runNode(asker, draft, context)]);
    return steamharness.runNode(printer, draft, context);
  },
});
`;

const MANIFEST = {
  id: "3f2b8c1e-5a47-4d09-9b6e-7c1d2e3f4a5b",
  name: "newsroom",
  version: "1.0.0",
  defaultEntry: "newsroom",
  entries: [{ entryId: "newsroom", root: ".", type: "workflow", name: "Newsroom", entry: "index.ts" }],
};

/** Sixty nodes, in branches three deep, a switch of seven cases and loops. */
export function longFlow() {
  let count = 0;
  const node = () => `await steamharness.runNode(node${count++}, input, context);`;
  const branch = (depth: number): string =>
    depth === 0 ? node() : `if (input.level > ${depth}) { ${branch(depth - 1)} } else { ${branch(depth - 1)} }`;
  const cases = () => ["mon", "tue", "wed", "thu", "fri", "sat", "sun"].map((day) => `case "${day}": ${node()} break;`);
  const part = () => [
    node(),
    branch(3),
    `switch (input.day) { ${cases().join(" ")} }`,
    `while (input.more) { ${branch(2)} }`,
  ];
  const body = [part(), part(), part()].flat().join("\n");
  const nodes = Array.from(
    { length: count },
    (_, index) => `const node${index} = steamharness.createLLMNode({ name: "summarize-part-${index}" });\n`,
  );
  return `${nodes.join("")}export const article = steamharness.defineProject({ name: "long", async run(input, context) {
${body}
} });
const factCheck = steamharness.defineProject({ name: "empty", run() {} });
export { factCheck };
`;
}

export const NEWSROOM = {
  "newsroom/package.json": "{}",
  "newsroom/steamharness.json": JSON.stringify(MANIFEST),
  "newsroom/index.ts": INDEX,
  "newsroom/flows.ts": FLOWS,
};
