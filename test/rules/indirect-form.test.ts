import { fixes, reports } from "../support/rule-cases";
import { current, entry, executor, registered, single } from "../support/sources";

reports("indirect-form", {
  "in an executor": executor([], {
    defaultEntrypoint: '⟦"main" as const⟧',
    entrypoints: `⟦[⟦(${entry()})⟧] as const⟧`,
  }),
  "in an entrypoint": single({ workflow: "⟦flow!⟧", params: "⟦[] satisfies P[]⟧" }),
  "round the argument": executor([entry().replace("({", "(⟦{").replace(/\)$/, " as E⟧)")]),
  "the shorthand": single(
    { workflow: undefined, raw: "⟦workflow⟧" },
    `const workflow = steamharness.defineProject({});\n`,
  ),
  "not round what is wrong anyway": executor([], { entrypoints: "⟦entrypoints-not-array:: list as E[]⟧" }),
});

fixes("indirect-form", {
  "a wrapper": [single({ workflow: "(<P>flow) as never" }), "Remove the wrapper", single()],
  "a wrapper with comments": [
    single({ workflow: "( // why\n flow /* how */)" }),
    "Remove the wrapper",
    "workflow: // why\n flow/* how */,",
  ],
  "the shorthand": [
    single({ workflow: undefined, raw: "workflow" }, "const workflow = steamharness.defineProject({});\n"),
    "Change to workflow: workflow",
    "workflow: workflow,",
  ],
});

reports("indirect-form", {
  "quoted keys, and wrappers further in": single({
    workflow: undefined,
    raw: '⟦"workflow"⟧: flow',
    readOnly: "⟦true as const⟧",
    params: '[⟦{ name: "a", flag: "--a" } satisfies Param⟧]',
  }),
  "the namespace of a registered project": registered(single(), {
    "index.ts": current(single()).replace(/steamharness(\.define\w+)/g, "⟦steamharness!$1⟧"),
  }),
});

fixes("indirect-form", {
  "a quoted key": [single({ workflow: undefined, raw: '"workflow": flow' }), "Change to workflow", " workflow: flow"],
});
