import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BEFORE_TYPING, garbling, ON_ONE_LINE, ON_SEVERAL_LINES } from "../fixes/typing";
import { entry, executor, FLOW, OPS, PROJECT, single, withGroups } from "../support/sources";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const HEADER = "// Copyright Acme\n// @ts-nocheck\n";

const FILES = {
  "in-place/index.ts": single({ workflow: 'workflow.defineProject({ name: "mail", run: () => "body" })' }),
  "frozen/index.ts": withGroups('Object.freeze({ /* note */ id: "a", title: "A" })'),
  "header/package.json": "{}",
  "header/index.ts": single({}, HEADER),
  "header/a.ts": `export default ${PROJECT.replace('"flow"', '"export"')};`,
  "twin/index.ts": withGroups(OPS, '"Ops"'),
  "old/package.json": '{ "name": "old" }',
  "old/index.ts": `${single().replace("defineProject", "defineWorkflow")}workflow.isWeb;\n`,
  "typing/package.json": "{}",
  "typing/index.ts": BEFORE_TYPING.replace("▮", ""),
};

describe.runIf(PREFIX)("fixing", () => {
  const current = useWindow({}, FILES);

  /** Opens a file with the cursor at the last `text` in it. */
  async function openAt(name: keyof typeof FILES, text: string) {
    const lines = FILES[name].slice(0, FILES[name].lastIndexOf(text)).split("\n");
    await current().editor.openFile(name, lines.length, (lines.at(-1)?.length ?? 0) + 1);
  }

  /** The command does nothing while the editor's own language support is still starting. */
  async function expectAfter(command: string, result: string) {
    const { editor, page } = current();
    await expect.poll(() => editor.squiggles()).toBeGreaterThan(0);
    const attempt = async () => {
      if (!(await editor.code()).includes(result)) await editor.command(command);
      await page.waitForTimeout(1000);
      // With several fixes to choose from, the editor shows a menu.
      if (await page.locator(".action-widget").getByText("Fix all Entrypoint Lens").isVisible())
        await page.keyboard.press("Enter");
      return editor.code();
    };
    await expect.poll(attempt).toContain(result);
  }

  test("the preferred fixes keep the body, the comments and the header, and make no twin", async () => {
    const { editor } = current();
    await openAt("in-place/index.ts", "defineProject");
    await expectAfter(
      "Auto Fix",
      `${FLOW}\nconst mailProject = workflow.defineProject({ name: "mail", run: () => "body" });`,
    );
    expect(await editor.code()).toContain("workflow: mailProject,");

    await openAt("frozen/index.ts", "freeze");
    await expectAfter("Fix All", 'group: { /* note */ id: "a", title: "A" },');

    await openAt("header/index.ts", "flow,");
    await expectAfter("Auto Fix", `${HEADER}import exportProject from "./a";\n`);

    await openAt("twin/index.ts", 'Ops"');
    await expectAfter("Auto Fix", withGroups(OPS, OPS).trimEnd());
  });

  test("an old project is registered and upgraded", async () => {
    const { editor, page, folder } = current();
    await openAt("old/index.ts", "createInput");
    await page.locator(".codelens-decoration").first().waitFor();
    await editor.command("Create Manifest");
    await editor.pick("old/index.ts");
    await expect.poll(() => readFileSync(`${folder}/old/steamharness.json`, "utf8")).toContain('"entry": "index.ts"');
    await page.locator('.monaco-editor.focused[data-uri$="steamharness.json"]').waitFor();

    await openAt("old/index.ts", "createInput");
    await editor.command("Upgrade to the Current API");
    await editor.pick("old/index.ts");
    await page.getByText("isWeb is gone from SteamHarness").first().waitFor();
    await expect.poll(() => editor.code()).toContain("const flow = steamharness.defineProject(");
  });

  const list = () => current().page.locator(".suggest-widget.visible .monaco-list-row.focused");

  /** Puts `marked` in the editor, and types at its `▮`, which ends a line. */
  async function type(marked: string, keys: string) {
    const { page } = current();
    await page.keyboard.press("Escape");
    await page.evaluate((text) => navigator.clipboard.writeText(text), marked.replace("▮", ""));
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Control+V");
    await expect.poll(() => current().editor.code()).toBe(marked.replace("▮", ""));
    for (const _ of marked.slice(marked.indexOf("▮")).matchAll(/\n/g)) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("End");
    await page.keyboard.type(keys, { delay: 10 });
  }

  const opens = () =>
    list()
      .waitFor({ timeout: 500 })
      .then(
        () => true,
        () => false,
      );

  async function startTyping() {
    await openAt("typing/index.ts", "createInput");
    await current().page.locator(".codelens-decoration").first().waitFor();
  }

  test.each([ON_ONE_LINE, ON_SEVERAL_LINES])("at each character of %j, Enter leaves sound code", async (keys) => {
    const { page } = current();
    await startTyping();
    const results = new Map<string, string>();
    for (let length = 1; length <= keys.length; length++) {
      const typed = keys.slice(0, length);
      await type(BEFORE_TYPING, typed);
      if (!(await opens())) continue;
      await page.keyboard.press("Enter");
      // The lines on screen are drawn later, and not all at once.
      for (const key of ["Escape", "Control+A", "Control+C"]) await page.keyboard.press(key);
      const text = await page.evaluate(() => navigator.clipboard.readText());
      expect(garbling(text).map((fault) => `${fault} After ${typed} in\n${text}`)).toEqual([]);
      results.set(typed, text.slice(text.lastIndexOf("group:")).replace(/\s+/g, " "));
    }
    expect(results.get(keys.slice(0, keys.indexOf('"')))).toMatch(
      /^group: \{ id: "ops", title: "Ops", order: 10(, )?\}/,
    );
    expect([...results.keys()].filter((typed) => /"\w+"$/.test(typed))).toEqual([]);
  });

  test("a space opens no list after an entrypoint, def picks a new one, and a key opens its values", async () => {
    const { editor, page } = current();
    await startTyping();
    const inList = executor([entry(), "▮"]).replace("▮,", "▮");
    await type(inList.replace(/\n +▮/, "▮"), " ");
    expect(await opens()).toBe(false);

    await type(inList, "def");
    await expect.poll(() => list().textContent()).toContain("defineEntrypoint");

    await type(single({ workflow: undefined, raw: "▮" }).replace("▮,", "▮"), "workf");
    await expect.poll(() => list().textContent()).toContain("Project");
    await page.keyboard.press("Enter");
    await expect.poll(() => list().textContent()).toMatch(/^flow/);
    await page.keyboard.press("Enter");
    await expect.poll(() => editor.code()).toContain("workflow: flow,\n    }),");
  });
});
