import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { single } from "../support/sources";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const OLD = 'const flow = workflow.defineWorkflow({ name: "flow", run: () => workflow.listKnowledgeDocuments() });\n';

describe.runIf(PREFIX)("commands", () => {
  const current = useWindow({}, { "old/package.json": '{ "name": "antique" }', "old/index.ts": single({}, OLD) });

  test("Upgrade to the Current API lists what is left, and the page's Create Manifest registers the project", async () => {
    const { editor, page, folder } = current();
    await editor.openFile("old/index.ts");
    await editor.command("Upgrade to the Current API");
    await editor.pick("antique");
    await page.locator(".quick-input-title", { hasText: "Left to change by hand: 1." }).waitFor();
    await editor.pick("listKnowledgeDocuments");
    await expect.poll(() => editor.code()).toContain("steamharness.defineProject(");

    // The pick takes the keyboard to its place a moment later, which would close the palette.
    await page.waitForTimeout(1000);
    await editor.openEntrypoint("Main");
    const offer = editor.panel.getByRole("button", { name: "Create Manifest" });
    await offer.click();
    await offer.waitFor({ state: "hidden" });
    await expect.poll(() => readFileSync(join(folder, "old/steamharness.json"), "utf8")).toContain('"index.ts"');
  });

  test("each step of the walkthrough ticks when it is followed as written", async () => {
    const { editor, page } = current();
    const step = (id: string) => page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
    const follow = async (id: string, button: string) => {
      await step(id).click();
      await step(id).getByText(button, { exact: true }).last().click();
    };
    const ticked = (id: string) => step(id).locator(".codicon.complete").waitFor();
    const openWalkthrough = async () => {
      await editor.command("Welcome: Open Walkthrough");
      await editor.pick("Get started with Entrypoint Lens");
    };
    await editor.openEntrypoint("Send reminders");
    await editor.command("View: Close All Editors");
    await openWalkthrough();

    await follow("problem", "Open the Sample");
    await expect.poll(() => editor.squiggles()).toBe(2);
    await ticked("problem");
    expect(await step("fix").locator(".codicon.complete").count()).toBe(0);

    await page.getByText("dialy").last().click();
    await page.locator(".codicon-light-bulb, .lightBulbWidget, [class*=codicon-gutter-lightbulb]").first().click();
    await page.locator(".action-widget", { hasText: "daily" }).waitFor();
    await page.keyboard.press("Enter");
    await ticked("fix");

    await follow("find", "Show the Tree");
    await ticked("find");

    await follow("page", "Open Entrypoint");
    await editor.pick("Daily report");
    await editor.panel.locator(".card", { hasText: "write-draft" }).waitFor();
    expect(await page.locator(".tab.active .label-name").allTextContents()).toContain("index.ts");
    await ticked("page");

    await follow("assess", "New Approval Record");
    await page.locator('[data-uri*="approval"] .codelens-decoration a').first().click();
    await page.getByRole("tab", { name: "Approval Route" }).waitFor();
    await openWalkthrough();
    await ticked("assess");
  });
});
