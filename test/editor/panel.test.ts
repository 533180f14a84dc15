import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { record } from "../support/records";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const MARKUP = '<img src=x onerror="document.title=1">修复链接';
const LONG = "billing/".repeat(20);
const lines = (...ids: string[]) => ids.map((id) => `${JSON.stringify(record({ candidate: { id } }))}\n`).join("");
const SUBTLE = {
  ...record({
    candidate: { id: "fix_links.v2", scope: `${LONG}new` },
    evidence: { status: "Out-Of-Date", scope: `${LONG}old`, version: "v2\u200b" },
    evaluation: { scope: `${LONG}new` },
  }),
  created_by: "a",
  approvals: [{ status: "expired" }],
};

describe.runIf(PREFIX)("the assessment panel", () => {
  const current = useWindow(
    {},
    {
      "markup.approval.json": JSON.stringify(
        record({ candidate: { id: MARKUP }, evidence: { status: "stale" }, evaluation: { independent: false } }),
        null,
        2,
      ),
      "subtle.approval.json": JSON.stringify(SUBTLE, null, 2),
      "broken.json": '{\n  "execution": 1\n}',
      "log.jsonl": lines("first", "second", "third", "fourth"),
      "long.jsonl": `${JSON.stringify(record())}\n`.repeat(130_000),
    },
  );

  const textOf = (selector: string) => () => current().editor.panel.locator(selector).first().textContent();
  const [headline, header, place] = [textOf("h1"), textOf("header"), textOf("nav span")];
  const button = (name: string) => current().editor.panel.getByRole("button", { name });

  async function assess(path: string) {
    await current().editor.openFile(path);
    await current().editor.command("Assess Approval Record");
    await current().editor.panel.locator("h1").waitFor();
  }

  async function copied(format: string) {
    const { page } = current();
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(`Copy as ${format}`).click();
    await expect.poll(clipboard).not.toBe("");
    return clipboard();
  }

  async function saveAs(name: string) {
    const { editor, page, folder } = current();
    await editor.command("File: Save As...");
    await expect.poll(() => editor.input.inputValue()).toContain(folder);
    await editor.answer(join(folder, name));
    await page.getByRole("tab", { name }).waitFor();
  }

  test("shows every failing gate, keeps text as text, selects a field, follows edits and copies", async () => {
    const { editor, page } = current();
    const { panel } = editor;
    await editor.openFile("markup.approval.json");
    await editor.command("Assess Approval Record");
    await expect.poll(() => panel.locator("h1").textContent()).toBe("Needs more evidence");
    expect(await panel.locator(".pipeline > .failed h2 button").allTextContents()).toEqual([
      "Evidence",
      "Independence",
    ]);
    expect(await panel.locator("header").textContent()).toContain(MARKUP);
    expect(await panel.locator("img").count()).toBe(0);
    expect(await panel.locator("main").textContent()).toContain("Nothing was approved, sent or executed.");

    await panel.getByRole("button", { name: "evidence.status" }).press("Enter");
    await expect.poll(() => page.locator("#status\\.editor\\.selection").textContent()).toContain("(7 selected)");
    await page.keyboard.press("Delete");
    await page.keyboard.type('"fresh"');
    await expect.poll(() => panel.locator("h1").textContent()).toBe("Needs an independent evaluation");

    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await panel.getByRole("button", { name: "Copy as JSON" }).click();
    await expect.poll(clipboard).toContain('"code": "independent_evaluation_missing"');
    await panel.getByRole("button", { name: "Copy as Markdown" }).click();
    await expect.poll(clipboard).toContain("## Needs an independent evaluation: \\<img");
  });

  test("goes on following a new record after its first save", async () => {
    const { editor, page } = current();
    await editor.command("New Approval Record");
    await page.locator(".codelens-decoration a", { hasText: "needs_evidence" }).click();
    await expect.poll(() => editor.panel.locator("h1").textContent()).toBe("Needs more evidence");
    await page.keyboard.press("Control+S");
    await expect.poll(() => page.locator(".tab.dirty").count()).toBe(0);
    await editor.openAfter(current().folder, "record-1.approval.json", '"id": "');
    await page.keyboard.type("saved-id");
    await expect.poll(() => editor.panel.locator("header").textContent()).toContain("saved-id");
  });

  test("a new record is filled in with Tab, also where a list of words opens", async () => {
    const { editor, page } = current();
    await editor.command("New Approval Record");
    await page.locator(".codelens-decoration a").waitFor();
    await editor.fillStops("fix-1", "billing", "read_only", "v1", "fr", "billing", "v1", "o-1", "A cause", "A check");
    await editor.fillStops("accepted", "true", "billing", "v1");
    await expect.poll(() => page.locator(".codelens-decoration a").textContent()).toContain("ready_for_approval");
    await editor.command("View: Revert and Close Editor");
  });

  test("follows a record through Save As and Rename, and brings back no empty tab", async () => {
    const { editor, page } = current();
    await editor.command("New Approval Record");
    await page.locator(".codelens-decoration a").waitFor();
    await editor.command("Assess Approval Record");
    await expect.poll(place).toBe("record-1.approval.json");
    for (const name of ["draft.approval.json", "copy.approval.json"]) {
      await saveAs(name);
      await expect.poll(place).toBe(name);
    }
    await editor.contextMenu(page.getByRole("treeitem", { name: "copy.approval.json" }), "Rename...");
    await page.locator(".explorer-item input").fill("final.approval.json");
    await page.keyboard.press("Enter");
    await expect.poll(place).toBe("final.approval.json");
    await editor.openAfter(current().folder, "final.approval.json", '"id": "');
    await page.keyboard.type("moved-id");
    await expect.poll(header).toContain("moved-id");
    expect(await page.locator(".tab .label-name").allTextContents()).toEqual(["final.approval.json", "Approval Route"]);
  });

  test("an open GBK file whose scopes only look equal is not ready", async () => {
    const { editor, page, folder } = current();
    // As GBK these are two different characters, and as UTF-8 both are two U+FFFD.
    const text = JSON.stringify(record({ reflection: { hypothesis: "Moved." } }), null, 2);
    const gbk = text.replace("docs", "\xb0\xa1").replaceAll("docs", "\xb0\xa2");
    writeFileSync(join(folder, "gbk.approval.json"), gbk, "latin1");
    await page.getByRole("treeitem", { name: "gbk.approval.json" }).waitFor();
    await assess("gbk.approval.json");
    await page.locator(".codelens-decoration a", { hasText: "escalated" }).waitFor();
    await expect.poll(header).toContain("The text is not UTF-8");
    await page.keyboard.type(" ");
    await expect.poll(header).toContain("record_unclear");
    expect(await editor.panel.locator(".unmet button").first().textContent()).toBe("candidate.scope");
  });

  test("says so when a new record is closed unsaved", async () => {
    const { editor, page } = current();
    await editor.command("New Approval Record");
    await page.locator(".codelens-decoration a").waitFor();
    await editor.command("Assess Approval Record");
    await expect.poll(headline).toBe("Needs more evidence");
    await editor.command("View: Revert and Close Editor");
    await expect.poll(headline).toBe("The record was closed without being saved.");
    expect(await page.locator(".tab .label-name").allTextContents()).toEqual(["Approval Route"]);
  });

  test("stays on its record while lines come and go, on disk and in the editor", async () => {
    const { editor, page, folder } = current();
    const shown = async () => [await place(), await textOf("dd:nth-of-type(2)")()];
    await assess("log.jsonl");
    await button("log.jsonl:3").click();
    await expect.poll(shown).toEqual(["log.jsonl:3", "third"]);
    writeFileSync(join(folder, "log.jsonl"), lines("new", "first", "second", "third", "fourth"));
    await expect.poll(shown).toEqual(["log.jsonl:4", "third"]);
    await expect.poll(() => editor.code()).toContain('"new"');

    await page.getByRole("tab", { name: "log.jsonl" }).click();
    await editor.openFile("log.jsonl", 1);
    await page.keyboard.press("Control+Shift+K");
    await expect.poll(shown).toEqual(["log.jsonl:3", "third"]);
    await editor.openFile("log.jsonl", 3, 21);
    await page.keyboard.type("my-");
    await expect.poll(shown).toEqual(["log.jsonl:3", "my-third"]);
    await page.keyboard.press("Control+Shift+K");
    await expect.poll(textOf(".notice")).toBe("The record that was open is no longer here.");
    await page.keyboard.press("Control+Z");
    await expect.poll(shown).toEqual(["log.jsonl:3", "my-third"]);
  });

  test("uses a selection only if it is a record, says so, and keeps it through Delete and Undo", async () => {
    const { editor, page } = current();
    for (const keys of ["Control+D", "Shift+Home"]) {
      await editor.openFile("log.jsonl", 2, 6);
      await page.keyboard.press(keys);
      await editor.command("Assess Approval Record");
      await expect.poll(headline).toBe("4 records");
      expect(await editor.panel.locator(".notice").count()).toBe(0);
    }
    await editor.openFile("log.jsonl", 2);
    await page.keyboard.press("Shift+End");
    await editor.command("Assess Approval Record");
    await expect.poll(textOf(".notice")).toContain("Only the selected text was assessed.");
    expect(await place()).toBe("log.jsonl:2");
    for (const keys of [["Delete"], ["Control+A", "Delete"]]) {
      for (const key of keys) await page.keyboard.press(key);
      await expect.poll(header).toContain("it is empty");
      await page.keyboard.press("Control+Z");
      await expect.poll(header).toContain("second");
    }
    await button("Assess the whole file").click();
    await expect.poll(headline).toBe("4 records");
  });

  test("shows values as written and where they differ, and both copies say the same", async () => {
    const { editor } = current();
    await assess("subtle.approval.json");
    const shown = await textOf("main")();
    const [json, markdown] = [JSON.parse(await copied("JSON")), await copied("Markdown")];
    const late = 'At character 161 it has "old" instead of "new".';
    for (const text of ['"Out-Of-Date"', '"v2\\u200b"', late, "fix_links.v2", "Not read: created_by, approvals"]) {
      expect(shown).toContain(text);
      expect(markdown).toContain(text);
    }
    expect(json).toMatchObject({ file: "subtle.approval.json", line: 1, unread: ["created_by", "approvals"] });
    expect(json.gates[1].fields).toMatchObject([{ found: '"Out-Of-Date"' }, { difference: late }, { passed: false }]);

    await editor.openFile("broken.json");
    await editor.command("Assess Approval Record");
    await expect.poll(header).toContain("Line 2, column 16");
    expect(JSON.parse(await copied("JSON")).refusals).toMatchObject([{ line: 2, column: 16 }]);
  });

  test("gives the focus back to the row that was left, and assesses again without asking for a file", async () => {
    const { editor, page } = current();
    await assess("log.jsonl");
    await button("log.jsonl:3").press("Enter");
    await expect.poll(header).toContain("third");
    // VS Code notices focus inside a webview a moment later.
    await page.locator(".editor-group-container.active").getByRole("tab", { name: "Approval Route" }).waitFor();
    await editor.command("Assess Approval Record");
    await editor.input.waitFor({ state: "hidden" });
    await button("All records").press("Enter");
    await expect.poll(textOf("button:focus")).toBe("log.jsonl:3");
    expect(await page.locator(".quick-input-widget").isVisible()).toBe(false);
  });

  test("has no labels on top of each other in a narrow column", async () => {
    const { editor, page } = current();
    await assess("subtle.approval.json");
    await page.setViewportSize({ width: 780, height: 860 });
    const body = editor.panel.locator("html");
    await expect.poll(() => body.evaluate((html) => html.clientWidth)).toBeLessThan(280);
    const overlaps = await editor.panel.locator("h2 button, .state, summary, dt, dd, nav > *").evaluateAll((labels) => {
      const overlap = (a: DOMRect, b: DOMRect) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
      return labels
        .filter((a) => labels.some((b) => a !== b && overlap(a.getBoundingClientRect(), b.getBoundingClientRect())))
        .map((label) => label.textContent);
    });
    expect([overlaps, await body.evaluate((html) => html.scrollWidth - html.clientWidth)]).toEqual([[], 0]);
  });

  test("a folder gives a table by route that opens into each record", async () => {
    const { editor, page } = current();
    const { panel } = editor;
    await editor.contextMenu(page.getByRole("treeitem", { name: "approvals" }), "Assess Approval Record");
    await expect.poll(() => panel.locator("section").count()).toBe(5);
    await page.setViewportSize({ width: 1000, height: 450 });
    const scroll = () =>
      panel
        .locator("html")
        .evaluate((html) => ({ top: html.scrollTop, overflow: html.scrollWidth - html.clientWidth }));
    const row = panel.getByRole("button", { name: "write.approval.json" });
    await row.evaluate((link) => link.scrollIntoView());
    const { top, overflow } = await scroll();
    expect([top > 0, overflow]).toEqual([true, 0]);
    await row.press("Enter");
    await expect.poll(() => panel.locator("h1").textContent()).toBe("Needs a person's approval");
    expect((await scroll()).top).toBe(0);
    await panel.getByRole("button", { name: "All records" }).click();
    await expect.poll(() => panel.locator("h1").textContent()).toBe("5 records");
    expect((await scroll()).top).toBe(top);
  });

  test("a long batch shows progress and can be cancelled", async () => {
    const { editor, page } = current();
    const start = () =>
      editor.contextMenu(page.getByRole("treeitem", { name: "long.jsonl" }), "Assess Approval Record");
    const progress = page.locator(".notification-toast", { hasText: "Assessing approval records" });
    await start();
    await progress.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
    await progress.waitFor({ state: "detached" });
    expect(await page.getByRole("tab", { name: "Approval Route" }).count()).toBe(0);
    await start();
    await expect.poll(() => editor.panel.locator("h1").textContent()).toBe("130000 records");
  });
});
