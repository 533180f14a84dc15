import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { messagesInSource } from "./support/messages";

const read = (path: string): Record<string, string> => JSON.parse(readFileSync(path, "utf8"));
const placeholders = (text: string) => new Set(text.match(/\{\d\}|\(command:[^)]*\)/g));

test("every message has a Chinese translation with the same placeholders, and none is left over", () => {
  const chinese = read("l10n/bundle.l10n.zh-cn.json");
  expect(new Set(Object.keys(chinese))).toEqual(new Set(messagesInSource()));
  for (const [english, translated] of Object.entries(chinese)) {
    expect(translated).not.toBe(english);
    expect([english, placeholders(translated)]).toEqual([english, placeholders(english)]);
  }
});

test("so has every text of the manifest", () => {
  const used = new Set(readFileSync("package.json", "utf8").match(/(?<="%)[\w.]+(?=%")/g));
  const [english, chinese] = [read("package.nls.json"), read("package.nls.zh-cn.json")];
  expect([new Set(Object.keys(english)), new Set(Object.keys(chinese))]).toEqual([used, used]);
  for (const key of used)
    expect([key, placeholders(chinese[key] ?? "")]).toEqual([key, placeholders(english[key] ?? "")]);
});
