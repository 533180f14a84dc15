import { expect, test } from "vitest";
import { checked } from "../support/engine";
import { fixes, reports } from "../support/rule-cases";
import { manifest, registered, single } from "../support/sources";

const saved = (text: string, source = single()) => registered(source, { "steamharness.json": text });

reports("manifest-syntax", {
  "a broken manifest hides nothing": saved('{ "entries": [7, null ⟦"⟧x"] }', single({ title: '⟦field-blank:: ""⟧' })),
  "comments and commas, and the rest is still read": saved(
    `⟦// Ours⟧\n${manifest({ version: "⟦manifest-invalid:: 1⟧" }).replace(/\n}$/, "⟦,⟧\n}")}`,
  ),
  "no object": saved("⟦[]⟧"),
});

test("a byte-order mark", async () => {
  const { findings } = await checked(saved(`\uFEFF${manifest()}`));
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("byte-order mark")]);
});

fixes("manifest-syntax", { "a comma": [saved(manifest().replace(/\n}$/, ",\n}")), 'Remove ","', manifest()] });
