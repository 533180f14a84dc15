import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { current, manifest, PRESET, single } from "../support/sources";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const source = (createInput: string) =>
  current(single({ params: '[{ name: "topic", flag: "--topic" }, { name: "dry-run", flag: "-d" }]', createInput }));

const FILES = {
  "shop/steamharness.json": manifest({}, { schedulePresets: [{ ...PRESET, paramValues: { topic: "news" } }] }),
  "shop/index.ts": source("({ paramValues }) => [paramValues.topic, 0]"),
  "short/index.ts": source("({ paramValues: { topic } }) => [topic]"),
  "open/index.ts": source("({ paramValues }) => paramValues"),
};

describe.runIf(PREFIX)("parameters in code", () => {
  const window = useWindow({}, FILES);

  async function openAfter(name: keyof typeof FILES, text: string) {
    const lines = FILES[name].slice(0, FILES[name].indexOf(text) + text.length).split("\n");
    await window().editor.openFile(name, lines.length, (lines.at(-1)?.length ?? 0) + 1);
  }

  const suggestion = (text: string) =>
    window().page.locator(".suggest-widget .monaco-list-row", { hasText: text }).first();

  async function rename(to: string) {
    const { page } = window();
    await page.keyboard.press("F2");
    await page.locator(".rename-box input").fill(to);
    await page.keyboard.press("Enter");
  }

  test("names are completed after the dot, in brackets where they need them", async () => {
    const { editor, page } = window();
    await openAfter("shop/index.ts", "topic, 0");
    await page.keyboard.type(", paramValues.", { delay: 80 });
    await suggestion("topic").waitFor();
    await suggestion("dry-run").click();
    await expect.poll(() => editor.code()).toContain('0, paramValues["dry-run"]]');
  });

  test("renaming a read changes the declaration and the manifest", async () => {
    const { editor, folder } = window();
    await openAfter("shop/index.ts", "paramValues.to");
    await rename("subject");
    await expect.poll(() => editor.code()).toMatch(/paramValues\.subject[^]*name: "subject"/);
    await editor.command("File: Save All Files");
    await expect.poll(() => readFileSync(`${folder}/shop/steamharness.json`, "utf8")).toContain('"subject": "news"');
  });

  test("renaming a destructured read renames its variable too", async () => {
    const { editor } = window();
    await openAfter("short/index.ts", "{ to");
    await rename("subject");
    await expect.poll(() => editor.code()).toMatch(/\{ subject \} \}\) => \[subject\][^]*name: "subject"/);
  });

  test("where paramValues escapes, rename asks before it edits", async () => {
    const { editor, page } = window();
    await openAfter("open/index.ts", 'name: "to');
    await rename("subject");
    await page.locator(".notification-toast").getByText("cannot be followed").waitFor();
    expect(await editor.code()).not.toContain("subject");
    await page.getByRole("button", { name: "Rename Anyway" }).click();
    await expect.poll(() => editor.code()).toContain('name: "subject"');
  });

  test("the manifest has completion and hover, and each fault once", async () => {
    const { editor, page } = window();
    await openAfter("shop/steamharness.json", '"name": "shop",');
    await page.keyboard.type(' "projectC', { delay: 80 });
    await expect
      .poll(async () => (await page.keyboard.press("Control+Space"), suggestion("projectCard").isVisible()))
      .toBe(true);
    await page.keyboard.press("Escape");
    await editor.command("File: Revert File");
    await openAfter("shop/steamharness.json", '"vers');
    await editor.command("Show or Focus Hover");
    await page.locator(".monaco-hover").getByText("three numbers with dots").waitFor();
    await openAfter("shop/steamharness.json", "1.0.0");
    await page.keyboard.type("-beta");
    await expect.poll(async () => [await editor.squiggles(), await editor.squiggles("warning")]).toEqual([1, 0]);
  });
});
