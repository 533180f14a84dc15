import { describe, expect, test } from "vitest";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

describe.runIf(PREFIX)("in Chinese", () => {
  const current = useWindow({ chinese: true });

  test("the manifest, the client, the server and the schema all switch", async () => {
    const { editor, page } = current();
    await editor.showTree();
    await expect.poll(() => editor.rows()).toContain("  未分组, 4 个错误、1 个警告");
    await page.keyboard.press("Control+Shift+M");
    await page.locator(".markers-panel").getByText("没有 ID 为").waitFor();
    await editor.openFile("approvals/write.approval.json", 5, 8);
    await editor.command("评估批准记录");
    await expect.poll(() => editor.panel.locator("h1").textContent()).toBe("需要人工批准");
    await editor.command("Show or Focus Hover");
    await page.locator(".monaco-hover").getByText("以外的值都需要人工批准").waitFor();
  });

  test("so does the entrypoint's page", async () => {
    const { editor } = current();
    await editor.command("打开入口");
    await editor.pick("核对账目");
    await editor.panel.getByRole("button", { name: "运行", exact: true }).click();
    await expect.poll(() => editor.panel.getByRole("alert").textContent()).toMatch(/^\p{Script=Han}+。$/u);
    await editor.panel.getByRole("heading", { name: "步骤" }).waitFor();
  });
});
