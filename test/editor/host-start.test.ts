import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../support/folder";
import { single } from "../support/sources";
import { type CodeServer, PREFIX, startCodeServer } from "./code-server";
import { Workbench } from "./workbench";

describe.runIf(PREFIX)("a window with no SteamHarness code has no server", () => {
  let server: CodeServer;
  beforeAll(async () => {
    server = await startCodeServer();
  });
  afterAll(() => server.stop());

  const servers = () =>
    execFileSync("ps", ["-eo", "args"], { encoding: "utf8" })
      .split("\n")
      .filter((command) => command.includes(server.home) && command.includes("cli.js lsp")).length;

  async function idleWindow() {
    const folder = mkdtempSync(`${server.home}/window-`);
    writeFiles(folder, { "plain.ts": "\n", "package.json": "{}", "a.approval.json": "{}", "dist/index.ts": single() });
    await expect.poll(servers).toBe(0);
    const editor = new Workbench(await server.open({ folder }));
    onTestFinished(async () => {
      // Leaving the page, unlike closing it, makes code-server end the window's extension host at once.
      await editor.page.goto("about:blank");
      await editor.page.close();
    });
    await editor.page.getByRole("treeitem", { name: "plain.ts" }).waitFor();
    await editor.openFile("plain.ts");
    await editor.command("Focus on Entrypoint Lens View");
    await editor.page.locator(".sidebar").getByText("No SteamHarness project was found").waitFor();
    expect(servers()).toBe(0);
    return { editor, folder };
  }

  test("until a folder with a project is moved in", async () => {
    const { editor, folder } = await idleWindow();
    renameSync(join(folder, "dist"), join(folder, "app"));
    await editor.row("Main").waitFor();
    expect(servers()).toBe(1);
  });

  test("until a record is opened", async () => {
    const { editor } = await idleWindow();
    await editor.openFile("a.approval.json");
    await expect.poll(servers).toBe(1);
  });

  test("until a project is begun in an empty file, which completion then writes", async () => {
    const { editor } = await idleWindow();
    const { keyboard } = editor.page;
    await editor.openFile("plain.ts");
    await keyboard.type("steamharness", { delay: 100 });
    await expect.poll(servers).toBe(1);
    await editor.page.waitForTimeout(1000);
    await keyboard.type(".def", { delay: 100 });
    await editor.page.locator(".suggest-widget .monaco-list-row", { hasText: "defineExecutor" }).click();
    await editor.row("Main").waitFor();
    await editor.command("File: Revert File");
  });

  test("until New Project is clicked, whose file takes a parameter and a manifest with no problem", async () => {
    const { editor, folder } = await idleWindow();
    const { page } = editor;
    await page.locator(".sidebar").getByRole("button", { name: "New Project" }).click();
    await editor.row("Main").waitFor();
    await editor.fillStops("daily", "Daily");
    await expect.poll(() => editor.rows()).toEqual(["Daily, daily · default"]);
    await editor.openEntrypoint("Daily");
    await editor.panel.getByText("Save this file").waitFor();
    await editor.command("View: Focus First Editor Group");
    await page.keyboard.press("Control+S");
    await editor.panel.getByRole("button", { name: "Create Manifest" }).waitFor();
    expect(await editor.panel.locator(".notice").count()).toBe(1);

    await editor.openAfter(folder, "index.ts", "workflow: flow,");
    await page.keyboard.press("Enter");
    await page.keyboard.type("params", { delay: 100 });
    for (const label of ["Param[]", "A new parameter"]) {
      await page.locator(".suggest-widget .monaco-list-row.focused", { hasText: label }).waitFor();
      await page.keyboard.press("Enter");
    }
    await expect.poll(() => editor.code()).toContain('"--topic"');
    await page.keyboard.type("city");
    await expect
      .poll(() => editor.code())
      .toMatch(/params: \[\n +\{ name: "city", flag: "--city", type: "string" \},\n +\],/);
    await editor.command("File: Save All");
    await editor.command("Create Manifest");
    await expect.poll(() => existsSync(join(folder, "steamharness.json"))).toBe(true);
    expect(execFileSync("node", ["dist/cli.js", "check", "--no-cache", folder], { encoding: "utf8" })).toMatch(
      /no problems/i,
    );
  });

  test("and its empty tree leads to the tour", async () => {
    // The palette, or an earlier window, would have made VS Code read the walkthroughs already.
    const fresh = await startCodeServer();
    onTestFinished(() => fresh.stop());
    const editor = new Workbench(await fresh.open({ folder: mkdtempSync(`${fresh.home}/window-`) }));
    await editor.showTree();
    await editor.page.locator(".sidebar").getByRole("button", { name: "Take the Tour" }).click();
    await expect
      .poll(() => editor.page.locator(".getting-started-step").first().textContent())
      .toContain("See a problem");
  });

  test("until an executor is typed", async () => {
    const { editor } = await idleWindow();
    await editor.openFile("plain.ts");
    await editor.page.keyboard.insertText(single());
    await editor.row("Main").waitFor();
    expect(servers()).toBe(1);
    await editor.command("File: Revert File");
  });
});
