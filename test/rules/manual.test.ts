import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleSections } from "../../scripts/rule-pages";
import { RULES } from "../../server/src/rules/check";
import { checked } from "../support/engine";
import { bot, current, entry, executor, FLOW, manifest, PRESET } from "../support/sources";

const sections = ruleSections();

/** Puts each part of an example where its `// In …` line says, in a registered project that is otherwise valid. */
function projectFor(example: string) {
  const parts = new Map(
    [...example.matchAll(/^\/\/ In (.*)\n([^]*?)(?=^\/\/ In |^```)/gm)].map(([, place, code]) => [
      place,
      code.trim().replace(/,$/, ""),
    ]),
  );
  expect(parts.size).toBeGreaterThan(0);
  if (parts.has("a loose project")) return { "index.ts": parts.get("a loose project") };

  const fields = (place: string) => {
    const raw = parts.get(place);
    return { ...Object.fromEntries(raw?.match(/^\w+(?=:)/gm)?.map((key) => [key, undefined]) ?? []), raw };
  };
  const json = (place: string) => JSON.parse(`{${parts.get(place) ?? ""}}`);
  const another = parts.has("another entrypoint") ? [entry({ id: '"other"', ...fields("another entrypoint") })] : [];
  const source = parts.has("a bot")
    ? bot(parts.get("a bot")).replace(/engine: "agent", (?=engine)/, "")
    : executor([entry(fields("an entrypoint")), ...another], fields("the executor"), "");
  const inEntry = parts.has("a bot")
    ? { type: "bot" }
    : parts.has("a preset")
      ? { schedulePresets: [{ ...PRESET, ...json("a preset") }] }
      : json("an entry");
  return {
    "index.ts": `${current(FLOW)}${parts.get("the file") ?? ""}\n${current(source)}`,
    "steamharness.json": manifest(json("the manifest"), inEntry),
    ...Object.fromEntries([...parts].filter(([place]) => place.includes("."))),
  };
}

async function codesFor(example: string) {
  const { findings } = await checked(projectFor(example));
  return [...new Set(findings.map(({ rule }) => rule.code))];
}

test("the manual and its index have the rules of the list", () => {
  const codes = RULES.map(({ code }) => code).toSorted();
  expect([...sections.keys()].toSorted()).toEqual(codes);
  expect(
    readFileSync("docs/rules.md", "utf8")
      .match(/(?<=\.md#)[a-z-]+/g)
      .toSorted(),
  ).toEqual(codes);
});

test.each(RULES)(
  "$code has a test, its summary, and examples that are what they claim",
  async ({ code, severity, summary }) => {
    const { text, examples } = sections.get(code);
    expect(existsSync(`test/rules/${code}.test.ts`)).toBe(true);
    expect(text).toContain(`**${severity}** · ${summary()}`);
    // No project is known that makes a rule fail.
    expect(await Promise.all(examples.map(codesFor))).toEqual(code === "rule-failed" ? [] : [[code], []]);
  },
);
