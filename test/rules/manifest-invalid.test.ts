import { expect, test } from "vitest";
import { fixesFor } from "../../server/src/fixes/offers";
import { checked } from "../support/engine";
import { edited, fixes, reports } from "../support/rule-cases";
import { current, ENTRY, manifest, marked, registered, single } from "../support/sources";

const withManifest = (top: object, inEntry = {}, files = {}) =>
  registered(single(), { "steamharness.json": manifest(top, inEntry), ...files });

reports("manifest-invalid", {
  "a sound one, with all its parts": withManifest({
    description: "",
    projectCard: { icon: "zap", iconUrl: "https://example.com/a.png", iconColor: "#A0b1c2" },
    projectInfo: { localizedNames: { "zh-CN": "商店" }, platformSupport: { mode: "specific", platforms: ["linux"] } },
    release: { entries: ["app"], defaultEntry: "app", build: ["npm", "run", "build"], files: ["a/**"], externals: [] },
  }),
  "the top": withManifest({
    id: "⟦1234⟧",
    name: "⟦ ⟧",
    version: "⟦1.0.0-beta⟧",
    projectCard: { iconColor: "⟦red⟧", "⟦kind⟧": "x" },
  }),
  "a key that is missing": registered(single(), {
    "steamharness.json": manifest({ version: undefined }).replace("{", "⟦{⟧"),
  }),
  "a key that is misspelt is one fault": [
    registered(single(), { "steamharness.json": manifest().replace("{", "⟦{⟧").replace("version", "verison") }),
    "misspelling",
  ],
  "a reserved id": withManifest({ defaultEntry: "cache" }, { entryId: "⟦cache⟧" }),
  "a repeated id": withManifest({ entries: [ENTRY, { ...ENTRY, entryId: "⟦app⟧" }] }),
  "an inline entry whose root is a folder is one fault": withManifest(
    { entries: [{ entryId: "app", root: "src", "⟦type⟧": "workflow", name: "A", entry: "index.ts" }] },
    {},
    { "src/index.ts": current(single()) },
  ),
  "a root of ./ is one fault": withManifest({}, { root: "⟦./⟧" }),
  "a file of declarations": registered("", { "a.d.ts": "", "steamharness.json": manifest({}, { entry: "⟦a.d.ts⟧" }) }),
  "a path that is not plain": withManifest({}, { entry: "⟦./index.ts⟧" }),
  "a child that is described in the list": {
    "steamharness.json": manifest({ entries: [{ entryId: "app", root: "a", "⟦name⟧": "A" }] }),
    "a/steamharness.json": marked({ type: "workflow", name: "A", entry: "index.ts", "⟦entryId⟧": "app" }),
    "a/index.ts": current(single()),
  },
});

fixes("manifest-invalid", {
  "a plain path": [withManifest({}, { entry: "./index.ts" }), 'Change to "index.ts"', '"entry": "index.ts"'],
});

test.each([undefined, "1234"])("a UUID in place of %s", async (id) => {
  const files = withManifest({ id });
  const { findings, nameOf } = await checked(files);
  const [fix] = await fixesFor(findings[0]);
  expect([fix.title, (await checked(edited(files, fix.edits, nameOf))).findings]).toEqual(["Make a UUID", []]);
});
