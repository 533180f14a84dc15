import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES } from "../../server/src/rules/check";
import { checked } from "../support/engine";
import { entry, executor, FLOW } from "../support/sources";

const sections = readFileSync("docs/rules.md", "utf8").split(/^### /m).slice(1);

/** Puts each part of an example where its `// In …` line says, in a project that is otherwise valid. */
async function codesFor(example: string) {
  const parts = new Map(
    [...example.matchAll(/^\/\/ In (.*)\n([^]*?)(?=^\/\/ In |^```)/gm)].map(([, place, code]) => [
      place,
      code?.trim().replace(/,$/, ""),
    ]),
  );
  const fields = (place: string) => {
    const raw = parts.get(place);
    return { ...Object.fromEntries(raw?.match(/^\w+(?=:)/gm)?.map((key) => [key, undefined]) ?? []), raw };
  };
  const another = parts.has("another entrypoint") ? [entry({ id: '"other"', ...fields("another entrypoint") })] : [];
  const source = executor(
    [entry(fields("an entrypoint")), ...another],
    fields("the executor"),
    `${FLOW}${parts.get("the file") ?? ""}\n`,
  );
  const { findings } = await checked({
    "index.ts": source,
    "steamharness.json": parts.get("steamharness.json") ?? "{}",
  });
  expect(parts.size).toBeGreaterThan(0);
  return [...new Set(findings.map(({ rule }) => rule.code))];
}

test("the manual has the rules of the list, in its order", () => {
  expect(sections.map((section) => section.split("\n")[0])).toEqual(RULES.map(({ code }) => code));
});

test.each(RULES)(
  "$code has a test, its summary, and examples that are what they claim",
  async ({ code, severity, summary }) => {
    const section = sections.find((text) => text.startsWith(`${code}\n`)) ?? "";
    const [wrong = "", right = ""] = section.match(/^```\w[^]*?^```/gm) ?? [];
    expect(existsSync(`test/rules/${code}.test.ts`)).toBe(true);
    expect(section).toContain(`**${severity}** · ${summary()}`);
    expect([await codesFor(wrong), await codesFor(right)]).toEqual([[code], []]);
  },
);
