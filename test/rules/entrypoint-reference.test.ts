import { fixes, reports } from "../support/rule-cases";
import { bot, current, ENTRY, entry, executor, manifest, registered, single } from "../support/sources";

const ENTRIES = [
  ENTRY,
  { ...ENTRY, entryId: "jobs", entry: "jobs.ts" },
  { ...ENTRY, entryId: "chat", type: "bot", entry: "chat.ts" },
];
const calling = (code: string, fields = {}) =>
  registered(
    single(fields, `const flow = workflow.defineProject({ name: "flow", async run(v, context) { ${code} } });\n`),
    {
      "steamharness.json": manifest({ entries: ENTRIES }),
      "jobs.ts": current(executor([entry(), entry({ id: '"sync"' })])),
      "chat.ts": bot(""),
    },
  );

reports("entrypoint-reference", {
  "sound calls": calling(
    'await context.entries.get("jobs").runEntrypoint("sync"); await context.entries.get("app").runEntrypoint("main", []);',
  ),
  "an unknown entrypoint": [calling('context.entries.get("jobs")?.runEntrypoint(⟦"snyc"⟧);'), '"main", "sync"'],
  "an unknown entry, and one that is no workflow": calling(
    'context.entries.get(⟦"job"⟧).runEntrypoint("x"); context.entries.get(⟦"chat"⟧).listEntrypoints();',
  ),
  "through variables": calling(
    'const { entries } = context; const jobs = entries.get("jobs"); await jobs.runEntrypoint(⟦"x"⟧);',
  ),
  "the entries under another name, and a map named so": calling(
    'const all = context.entries; all.get("jobs").runEntrypoint(⟦"x"⟧); const entries = new Map(); entries.get("x").runEntrypoint("a");',
  ),
  "computed names, and any other map": calling(
    'context.entries.get(name).runEntrypoint("x"); context.entries.get("jobs").runEntrypoint(id); cache.entries.get("key");',
  ),
  tools: calling("", {
    tools:
      '[{ name: "entry:jobs:sync" }, { name: ⟦"entry:jobs:x"⟧ }, { name: ⟦"entry:job:sync"⟧ }, { name: "entry:other" }]',
  }),
  "not in a loose project": single({ tools: '[{ name: "entry:a:b" }]' }),
});

fixes("entrypoint-reference", {
  "an id": [calling('context.entries.get("jobs").runEntrypoint("snyc");'), 'Change to "sync"', 'runEntrypoint("sync")'],
  "a tool": [
    calling("", { tools: '[{ name: "entry:job:sync" }]' }),
    'Change to "entry:jobs:sync"',
    '"entry:jobs:sync"',
  ],
});
