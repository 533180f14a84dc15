import { fixes, reports } from "../support/rule-cases";
import { current, ENTRY, manifest, marked, PRESET, registered, single } from "../support/sources";

const withManifest = (top: object, inEntry = {}, files = {}) =>
  registered(single(), { "steamharness.json": manifest(top, inEntry), ...files });
const scheduled = (entrypointId: string) => ({ schedulePresets: [{ ...PRESET, entrypointId }] });
const child = (entryId: string, root: string) => ({ entryId, root });
const BODY = { type: "workflow", name: "A", entry: "index.ts" };
const kanban = (entry?: string) => ({
  entries: [ENTRY, { entryId: "wall", root: ".", type: entry ? "kanban" : "⟦kanban⟧", name: "W", entry }],
});

reports("manifest-reference", {
  "an unknown id": withManifest({}, scheduled("⟦mian⟧")),
  "a missing file, with no word on its ids": withManifest(
    {},
    { entry: "⟦gone.ts⟧", configuration: "⟦gone.json⟧", ...scheduled("x") },
  ),
  "an entry that re-exports its executor": withManifest({}, scheduled("⟦x⟧"), {
    "index.ts": 'export * from "./app";',
    "app.ts": current(single()),
  }),
  "the older key": {
    "index.ts": single(),
    "package.json": marked({
      steamHarness: { entries: [{ entryId: "a", entry: "./index.ts", schedulePresets: [{ entrypointId: "⟦x⟧" }] }] },
    }),
  },
  "child manifests, each fault once": {
    "steamharness.json": manifest({ entries: [child("app", "a"), child("b", "⟦b⟧")] }),
    "a/steamharness.json": marked({ ...BODY, ...scheduled("⟦x⟧") }),
    "a/index.ts": current(single()),
  },
  "ids that cannot be read": withManifest({}, scheduled("x"), {
    "index.ts": current(single({ id: "⟦field-not-static:: ID⟧" })),
  }),
  "the default and the released entries": withManifest({
    defaultEntry: "⟦ap⟧",
    release: { entries: ["app", "⟦b⟧"], entryOverrides: { "⟦c⟧": {} } },
  }),
  "a child kanban's page is named from the top folder": withManifest(
    { entries: [ENTRY, child("wall", "w")] },
    {},
    {
      "w/steamharness.json": marked({ type: "kanban", name: "W", entry: "w/page.html" }),
      "w/page.html": "",
    },
  ),
  "a kanban that is not built": [withManifest(kanban()), "dist/steamharness/build/wall/index.html"],
  "a built file outside its build folder": [
    withManifest(kanban("⟦dist/a.html⟧"), {}, { "dist/a.html": "" }),
    "must lie in",
  ],
});

fixes("manifest-reference", {
  "a misspelt file": [withManifest({}, { entry: "indx.ts" }), 'Change to "index.ts"', '"entry": "index.ts"'],
  "an id": [withManifest({}, scheduled("mian")), 'Change to "main"', '"entrypointId": "main"'],
});
