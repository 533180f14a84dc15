import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const settings = { "explorer.confirmUndo": "light", "explorer.confirmDragAndDrop": false };

describe.runIf(PREFIX)("the Explorer", () => {
  const window = useWindow({ settings });

  test("a file that is moved, moved back and moved again is missed, also after a refresh and a restart", async () => {
    const { editor, page, folder } = window();
    const badge = page.locator(".activitybar").getByRole("tab", { name: "Entrypoint Lens" }).getByText(/\d/);
    const problems = async () => Number(await badge.textContent());
    const item = (name: string) => page.locator(".explorer-folders-view").getByRole("treeitem", { name, exact: true });
    const isHome = () => existsSync(join(folder, "billing/flows/invoices.ts"));
    // To ask this, TypeScript's extension opens the moved file, and VS Code then keeps that document open.
    const leaveImports = () => page.getByRole("dialog").getByRole("button", { name: "No", exact: true }).click();
    const moveAway = async () => {
      await item("invoices.ts").dragTo(item("billing"));
      await expect.poll(isHome).toBe(false);
      await leaveImports();
    };

    await editor.openFile("billing/flows/index.ts");
    const before = await problems();
    await moveAway();
    await expect.poll(problems).toBeGreaterThan(before);
    const missed = await problems();

    await item("nodes.ts").first().click();
    await page.keyboard.press("Control+z");
    await expect.poll(isHome).toBe(true);
    await expect.poll(problems).toBe(before);

    await moveAway();
    await expect.poll(problems).toBe(missed);
    for (const command of ["Refresh Entrypoints", "Restart Language Server"]) {
      await editor.command(command);
      // Nothing should change, so there is nothing to wait for.
      await page.waitForTimeout(2000);
      expect(await problems()).toBe(missed);
    }
  });
});
