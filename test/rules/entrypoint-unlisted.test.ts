import { expect, test } from "vitest";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { entry, executor, FLOW, registered, single } from "../support/sources";

const spare = (member: string) => `${FLOW}const spare = ${entry({ id: '"spare"' }, member)};\n`;

reports("entrypoint-unlisted", {
  "beside an inline list": single({}, spare("⟦defineEntrypoint⟧")),
  "not where the list may hold it": executor(
    [entry(), "⟦entrypoint-not-inline:: ...rest⟧"],
    {},
    spare("defineEntrypoint"),
  ),
  "not in a file with no executor": spare("defineEntrypoint"),
});

fixes("entrypoint-unlisted", {
  "into the list": [
    single({}, spare("defineEntrypoint")),
    "Move into the list of entrypoints",
    "    }),\n    workflow.defineEntrypoint({\n",
  ],
});

test("it is not moved above what it needs", async () => {
  const source = `${single()}const late = workflow.defineProject({});\nconst spare = ${entry({ id: '"spare"', workflow: "late" })};\n`;
  expect(await fixTitles(source, "entrypoint-unlisted")).toEqual([]);
});

reports("entrypoint-unlisted", {
  "under a manifest, that is all that is said of one": registered(
    single({}, `${FLOW}const spare = ${entry({ title: "TITLE" }, "⟦defineEntrypoint⟧")};\n`),
    {
      "test/make.ts": "export const make = (id) => steamharness.defineEntrypoint({ id });",
    },
  ),
});
