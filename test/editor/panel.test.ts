import { describe, expect, test } from "vitest";
import { record } from "../support/records";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const MARKUP = '<img src=x onerror="document.title=1">修复链接';

describe.runIf(PREFIX)("the assessment panel", () => {
  const current = useWindow(
    {},
    {
      "markup.approval.json": JSON.stringify(
        record({ candidate: { id: MARKUP }, evidence: { status: "stale" }, evaluation: { independent: false } }),
        null,
        2,
      ),
      "long.jsonl": `${JSON.stringify(record())}\n`.repeat(130_000),
    },
  );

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
    await editor.openFile("record-1.approval.json", 3, 12);
    await page.keyboard.type("saved-id");
    await expect.poll(() => editor.panel.locator("header").textContent()).toContain("saved-id");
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
    await row.evaluate((button) => button.scrollIntoView());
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
