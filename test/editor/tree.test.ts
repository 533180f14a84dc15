import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { entry, executor } from "../support/sources";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

describe.runIf(PREFIX)("the tree", () => {
  const current = useWindow();

  test("follows typing with the squiggle, and keeps what is open across a reload", async () => {
    const { editor, page } = current();
    await editor.showTree();
    await editor.expand("审计");
    await editor.row("Month end").click();
    await editor.expand("Month end");
    await editor.row("Send reminders").click();
    await expect.poll(() => page.locator("#status\\.editor\\.selection").textContent()).toContain("Ln 19");

    await editor.openFile("billing/index.ts", 21, 50);
    await page.keyboard.type("s");
    await expect.poll(() => editor.squiggles()).toBe(1);
    await expect.poll(() => editor.rows()).toContain("    Send reminders, send-reminders · 1 error");
    expect(await editor.rows()).toContain("  Month end, month-end · 1 error");
    await expect
      .poll(() => page.locator(".activitybar").getByRole("tab", { name: "Entrypoint Lens" }).textContent())
      .toBe("9");
    await page.keyboard.press("Backspace");
    await expect.poll(() => editor.squiggles()).toBe(0);
    await page.keyboard.press("Control+S");

    await editor.row("Month end").click();
    await expect.poll(() => editor.rows()).not.toContain("    Send reminders, send-reminders");
    const before = await editor.rows();
    expect(before).toContain("    核对账目, check-ledger");
    await editor.command("Developer: Reload Window");
    await page.waitForEvent("load");
    await (await editor.ready()).showTree();
    await expect.poll(() => editor.rows()).toEqual(before);
  });

  test("opens an entrypoint down to a step, goes to it, and follows an edit of it", async () => {
    const { editor, page } = current();
    await editor.showTree();
    for (const label of ["Send reminders", "Steps", "Each overdue invoice", "Branch", "Over 30 days"])
      await editor.expand(label);
    await editor.row("final-notice").click();
    await expect.poll(() => page.locator(".tab.active").textContent()).toContain("reminders.ts");
    await editor.openFile("billing/nodes.ts", 4, 63);
    await page.keyboard.type("the-");
    await expect.poll(() => editor.rows()).toContain("              the-final-notice, llm");
  });

  test("shows repeated ids, a missing id, a group called ungrouped and markup as they are", async () => {
    const { editor, folder } = current();
    await editor.showTree();
    await editor.row("Billing").waitFor();
    for (const name of ["billing", "support-desk"]) rmSync(join(folder, name), { recursive: true });
    await editor.page.getByText("No SteamHarness project was found here.").waitFor();

    const group = '{ id: "ungrouped", title: "Ungrouped" }';
    const entries = [
      entry({ title: '"$(zap) [a](command:x)"', group }),
      entry({ title: '"Twin"', group }),
      entry({ id: undefined, title: '"No id"' }),
    ];
    writeFiles(folder, { "odd/index.ts": executor(entries) });
    await expect
      .poll(() => editor.rows())
      .toEqual([
        "Ungrouped, ungrouped · 1 error",
        "  $(zap) [a](command:x), main · default",
        "  Twin, main · 1 error",
        "Ungrouped, 1 error",
      ]);
    expect(await editor.page.locator(".sidebar .codicon-zap").count()).toBe(0);
  });

  test("comes back after the server dies", async () => {
    const { editor, server, folder, page } = current();
    await editor.openFile("billing/index.ts");
    await editor.showTree();
    await editor.row("support-desk").waitFor();
    const ours = execFileSync("pgrep", ["--newest", "--pgroup", String(server.pid), "--full", "cli.js lsp"], {
      encoding: "utf8",
    });
    process.kill(Number(ours), "SIGKILL");
    rmSync(join(folder, "support-desk"), { recursive: true });
    await expect.poll(async () => (await editor.rows())[0]).toBe("Month end, month-end");

    await page.locator("#status\\.languageStatus").click();
    await page.locator(".hover-language-status", { hasText: "Running" }).getByText("Show Log").click();
    await page
      .locator(".output-view")
      .getByText(/restart/i)
      .first()
      .waitFor();
  });

  test("Go to Entrypoint searches all projects", async () => {
    const { editor, page } = current();
    await editor.openFile("billing/nodes.ts");
    await editor.command("Go to Entrypoint");
    await page.locator(".quick-input-list", { hasText: "Issue invoices" }).waitFor();
    await editor.answer("摘要");
    await expect.poll(() => editor.code()).toContain('id: "digest"');
  });
});
