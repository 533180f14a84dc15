import { describe, expect, test } from "vitest";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

describe.runIf(PREFIX)("editing", () => {
  const current = useWindow();

  async function expectOneStep(change: () => Promise<unknown>, result: string) {
    const { editor, page } = current();
    expect(await editor.code()).not.toContain(result);
    await change();
    await expect.poll(() => editor.code()).toContain(result);
    await page.locator(".editor-group-container .monaco-editor.focused").waitFor();
    await page.keyboard.press("Control+Z");
    await expect.poll(() => editor.code()).not.toContain(result);
  }
  const isDirty = () => current().page.locator(".tab.active.dirty").count();

  test("a light-bulb fix is undone in one step", async () => {
    const { editor, page } = current();
    await editor.openFile("support-desk/index.ts", 23, 41);
    await expect.poll(() => editor.squiggles()).toBeGreaterThan(3);
    await expectOneStep(async () => {
      // The menu closes by itself while TypeScript is still starting.
      const menu = async () => {
        await page.keyboard.press("Escape");
        await page.keyboard.press("Control+.");
        await page.locator(".action-widget").getByText("Extract to constant").waitFor({ timeout: 3000 });
        return page.locator(".action-widget").first().textContent();
      };
      await expect.poll(menu).toContain("Make all use this one");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
    }, 'title: "Triage new tickets",\n      group: { id: "tickets", title: "Ticket", order: 10 }');
    await expect.poll(isDirty).toBe(0);
  });

  test("a whole group is completed in one pick, and undone in one step", async () => {
    const { editor, page } = current();
    await editor.openFile("support-desk/index.ts", 36, 99);
    await expect.poll(() => editor.squiggles()).toBeGreaterThan(3);
    await page.keyboard.press("Enter");
    await page.keyboard.type("group: ");
    await page.locator(".suggest-widget .monaco-list-row.focused", { hasText: "Tickets" }).waitFor();
    await expectOneStep(
      () => page.keyboard.press("Enter"),
      '摘要",\n      group: { id: "tickets", title: "Tickets", order: 10 },\n',
    );
    expect(await editor.code()).toContain('摘要",\n      group: \n');
  });

  test("a rename takes the default along, and is undone in one step", async () => {
    const { editor, page } = current();
    await editor.openFile("billing/index.ts", 12, 14);
    await page.locator(".codelens-decoration").first().waitFor();
    await expectOneStep(async () => {
      await page.keyboard.press("F2");
      await expect.poll(() => page.locator(".rename-input").inputValue()).toBe("issue-invoices");
      await page.locator(".rename-input").fill("bill");
      await page.keyboard.press("Enter");
    }, 'defaultEntrypoint: "bill",\n  entrypoints: [\n    steamharness.defineEntrypoint({\n      id: "bill"');
    expect(await editor.code()).not.toContain('"bill"');
  });

  test("a move by drag and drop is undone in one step", async () => {
    const { editor } = current();
    await editor.openFile("billing/index.ts");
    await editor.showTree();
    await expectOneStep(
      () => editor.row("Issue invoices").dragTo(editor.row("审计")),
      'order.",\n      group: { id: "audit", title: "审计", order: 20 }',
    );
    await expect.poll(isDirty).toBe(0);
  });

  test("the tree's menu adds, sets the default, renames, moves and copies", async () => {
    const { editor, page } = current();
    const menu = (row: string, item: string) => editor.contextMenu(editor.row(row), item);
    await editor.showTree();
    await menu("Send reminders", "Add Entrypoint");
    await editor.answer("pay-back");
    await expect.poll(() => editor.input.inputValue()).toBe("Pay back");
    await page.keyboard.press("Escape");
    await menu("Month end", "Add Entrypoint");
    await editor.input.fill("preview");
    await page.getByText('Another entrypoint already has the id "preview".').first().waitFor();
    await editor.answer("refund");
    await page.getByText("The title that users see").first().waitFor();
    await editor.answer("Refund");
    await editor.pick("ledgerCheck");
    await expect
      .poll(() => editor.code())
      .toContain(
        'title: "Refund",\n      group: { id: "month-end", title: "Month end", order: 10 },\n      workflow: ledgerCheck',
      );
    await menu("Refund", "Set as Default");
    await expect.poll(() => editor.rows()).toContain("    Refund, refund · default");
    await menu("Refund", "Rename");
    await editor.answer("pay-back");
    await expect.poll(() => editor.rows()).toContain("    Refund, pay-back · default");
    await menu("Refund", "Move to Group");
    await editor.pick("New group");
    await page.getByText("The title of the new group").first().waitFor();
    await editor.answer("Rare cases");
    await menu("Rare cases", "Copy Id");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("rare-cases");
    expect(await editor.rows()).toContain("Billing, billing/index.ts");
  });

  test("a diagnostic's code opens its explanation", async () => {
    const { editor, page } = current();
    await editor.openFile("support-desk/index.ts");
    await page.keyboard.press("Control+Shift+M");
    await page.locator(".markers-panel").getByText("default-entrypoint-unknown").click();
    await expect.poll(() => editor.panel.locator("body").textContent()).toContain("or the executor does not load");
  });
});
