import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync } from "node:fs";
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

  test("until an executor is typed", async () => {
    const { editor } = await idleWindow();
    await editor.openFile("plain.ts");
    await editor.page.keyboard.insertText(single());
    await editor.row("Main").waitFor();
    expect(servers()).toBe(1);
    await editor.command("File: Revert File");
  });
});
