import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { entry, executor } from "../support/sources";
import { PREFIX } from "./code-server";
import { NEWSROOM } from "./newsroom";
import { useWindow } from "./window";

describe.runIf(PREFIX)("the tree", () => {
  const current = useWindow();

  test("follows typing with the squiggle, and keeps what is open across a reload", async () => {
    const { editor, page, folder } = current();
    await editor.showTree();
    await editor.expand("审计");
    await editor.row("Month end").click();
    await editor.expand("Month end");
    await editor.row("Send reminders").click();
    await expect.poll(() => editor.cursorLine(folder, "billing/index.ts")).toContain('id: "send-reminders"');

    await editor.openAfter(
      folder,
      "billing/index.ts",
      '"Send reminders",\n      group: { id: "month-end", title: "Month end',
    );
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
    await (await editor.reload()).showTree();
    await expect.poll(() => editor.rows()).toEqual(before);
  });

  test("opens an entrypoint down to a step, goes to it, and follows an edit of it", async () => {
    const { editor, page, folder } = current();
    await editor.showTree();
    for (const label of ["Send reminders", "Steps", "Each overdue invoice", "Branch", "Over 30 days"])
      await editor.expand(label);
    await editor.row("final-notice").click();
    await expect.poll(() => page.locator(".tab.active").textContent()).toContain("reminders.ts");
    await editor.openAfter(folder, "billing/nodes.ts", 'firmWriter = steamharness.createLLMNode({ name: "');
    await page.keyboard.type("the-");
    await expect.poll(() => editor.rows()).toContain("              the-final-notice, llm");
  });

  test("shows repeated ids, a missing id, a group called ungrouped and markup as they are", async () => {
    const { editor, folder } = current();
    await editor.showTree();
    await editor.row("Billing").waitFor();
    for (const name of ["billing", "support-desk", "travel-bot"]) rmSync(join(folder, name), { recursive: true });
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
    for (const name of ["support-desk", "travel-bot"]) rmSync(join(folder, name), { recursive: true });
    await expect.poll(async () => (await editor.rows())[0]).toBe("Month end, month-end");
    expect(await page.locator(".sidebar .title-label").textContent()).toContain("Billing");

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
    await editor.input.fill("billing send");
    await expect.poll(() => page.locator(".quick-input-list .monaco-list-row").count()).toBe(1);
    await editor.input.press("Enter");
    await expect.poll(() => editor.code()).toContain('id: "send-reminders"');
    await editor.command("Go to Entrypoint");
    await page.locator(".quick-input-list", { hasText: "Issue invoices" }).waitFor();
    await editor.answer("摘要");
    await expect.poll(() => editor.code()).toContain('id: "digest"');
  });
});

describe.runIf(PREFIX)("the tree keeps its place", () => {
  const current = useWindow({}, NEWSROOM);

  async function newsroomAlone() {
    const { editor, folder } = current();
    for (const name of ["billing", "support-desk", "travel-bot"]) rmSync(join(folder, name), { recursive: true });
    await editor.showTree();
    await expect.poll(async () => (await editor.rows())[0]).toBe("Desk, desk");
    return current();
  }

  test("through new params, a new id, a new default and a move, and reveals what was moved or added", async () => {
    const { editor, page, folder } = await newsroomAlone();
    const selected = () => page.locator(".sidebar .monaco-list-row.selected").getAttribute("aria-label");
    for (const label of ["Review", "Check facts", "Steps", "Loop"]) await editor.expand(label);
    const stillOpen = async (row: string) => {
      await expect.poll(async () => (await editor.rows()).join("\n")).toContain(row);
      await editor.row("verify-claim").waitFor();
    };

    await editor.openAfter(folder, "newsroom/index.ts", "workflow: factCheck,");
    await page.keyboard.insertText(' params: [{ name: "a", flag: "--a" }],');
    await stillOpen("Parameters, 1");
    await editor.openAfter(folder, "newsroom/index.ts", 'id: "check');
    await page.keyboard.type("-all", { delay: 80 });
    await stillOpen("Check facts, check-all");
    await editor.contextMenu(editor.row("Check facts"), "Set as Default");
    await stillOpen("Check facts, check-all · default");
    await editor.row("Write an article").waitFor();

    await editor.row("Desk").click();
    await editor.contextMenu(editor.row("Check facts"), "Move to Group");
    await editor.pick("New group");
    await editor.input.fill("  ");
    await page.locator(".quick-input-message", { hasText: "A group needs a title." }).waitFor();
    await editor.answer("Desk");
    await expect.poll(selected).toContain("Check facts");
    await stillOpen("Write an article");
    expect((await editor.rows()).filter((row) => !row.startsWith(" "))).toEqual(["Desk, desk"]);

    await editor.command("Add Entrypoint");
    await page.locator(".quick-input-message", { hasText: "The id" }).waitFor();
    await editor.answer("archive");
    await page.locator(".quick-input-message", { hasText: "The title" }).waitFor();
    await editor.answer("Archive");
    await editor.pick("No group");
    await editor.pick("article");
    await expect.poll(selected).toContain("Archive");
  });

  test("a default with a problem keeps its star, and a bot opens into its parameters", async () => {
    const { editor, page, folder } = current();
    await editor.openAfter(folder, "newsroom/index.ts", "workflow: article");
    await page.keyboard.type("x");
    await editor.showTree();
    await expect.poll(() => editor.row("Write an article").getAttribute("aria-label")).toContain("1 error");
    expect(await editor.row("Write an article").locator(".codicon-star-full").count()).toBe(1);
    for (const label of ["Travel bot", "Parameters"]) await editor.expand(label);
    await editor.row("budget").click();
    await expect.poll(() => editor.code()).toContain('name: "budget"');
  });

  test("the structure report follows edits, in one tab", async () => {
    const { editor, page, folder } = current();
    await editor.openFile("newsroom/index.ts");
    for (const name of ["Billing", "Newsroom", "Newsroom"]) {
      await editor.command("Show Structure Report");
      await editor.pick(name);
      await expect.poll(() => editor.tabs()).toEqual(["index.ts", `${name}.structure.json`]);
    }
    await editor.command("View: Focus First Editor Group");
    await editor.openAfter(folder, "newsroom/index.ts", 'defaultEntrypoint: "write');
    await page.keyboard.type("-more");
    await page.locator('[data-uri*="structure.json"]').getByText('"write-more"').first().waitFor();
  });
});
