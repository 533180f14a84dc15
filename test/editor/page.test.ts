import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { single } from "../support/sources";
import { PREFIX } from "./code-server";
import { longFlow, NEWSROOM } from "./newsroom";
import { useWindow } from "./window";

describe.runIf(PREFIX)("the entrypoint's page", () => {
  const current = useWindow({}, NEWSROOM);
  const card = (name: string) => current().editor.panel.locator(".card", { hasText: name }).first();

  test("draws the flow, opens a nested workflow in place, and goes to a step by mouse and keyboard", async () => {
    const { editor, page, folder } = current();
    await editor.openFile("newsroom/index.ts");
    await page.locator(".codelens-decoration a", { hasText: "Open" }).first().click();
    await expect.poll(() => card("read-sources").textContent()).toBe("read-sources file-inputinput.docs → notes");
    const cases = await Promise.all(
      ["news", "feature", "opinion"].map((name) => editor.panel.getByRole("group", { name }).boundingBox()),
    );
    expect(new Set(cases.map((box) => box?.y)).size).toBe(1);
    await editor.panel.locator(".frame.loop .frame.helper", { hasText: "cut-down" }).waitFor();

    expect(await card("verify-claim").count()).toBe(0);
    await editor.panel.getByRole("button", { name: "Steps of fact-checking" }).click();
    await card("verify-claim").click();
    await expect.poll(() => editor.cursorLine(folder, "newsroom/flows.ts")).toContain("runNode(verifier");
    await card("read-sources").click();
    await expect.poll(() => editor.cursorLine(folder, "newsroom/flows.ts")).toContain("runNode(reader");
    await card("read-sources").press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect.poll(() => editor.cursorLine(folder, "newsroom/flows.ts")).toContain("if (notes.length === 0)");
    expect(await editor.tabs()).toEqual(["index.ts", "flows.ts", "Write an article"]);
  });

  test("follows typing, a new id and a reload, and keeps what was entered and opened", async () => {
    const { editor, page, folder } = current();
    const topic = editor.panel.getByLabel("Topic", { exact: true });
    await editor.openFile("newsroom/flows.ts");
    await editor.openEntrypoint("Write an article");
    await topic.fill("Harbours");
    await editor.panel.getByRole("button", { name: "Steps of fact-checking" }).click();
    await editor.command("View: Focus First Editor Group");
    await editor.openAfter(folder, "newsroom/flows.ts", '"verify-claim');
    await page.keyboard.type("s-twice");
    await card("verify-claims-twice").waitFor();

    await editor.openAfter(folder, "newsroom/index.ts", 'id: "write');
    await page.keyboard.type("-up", { delay: 30 });
    await editor.panel.locator("header", { hasText: "write-up" }).waitFor();
    await editor.panel.getByRole("button", { name: "1 error" }).waitFor();
    await editor.command("File: Save All");
    await editor.reload();
    await card("verify-claims-twice").waitFor();
    expect(await topic.inputValue()).toBe("Harbours");

    await editor.openFile("newsroom/index.ts");
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Delete");
    await editor.panel.getByText("no longer in the source").waitFor();
    await page.keyboard.press("Control+Z");
    await editor.panel.getByText("no longer in the source").waitFor({ state: "hidden" });
  });

  test("keeps what was entered for a parameter that is renamed", async () => {
    const { editor, page, folder } = current();
    await editor.openFile("newsroom/index.ts");
    await editor.openEntrypoint("Write an article");
    await editor.panel.getByLabel("Topic", { exact: true }).fill("Harbours");
    await editor.command("View: Focus First Editor Group");
    await editor.openAfter(folder, "newsroom/index.ts", 'name: "topic');
    await page.keyboard.type("s", { delay: 30 });
    await editor.openAfter(folder, "newsroom/index.ts", 'label: "Topic');
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("s");
    await expect.poll(() => editor.panel.getByLabel("Topics", { exact: true }).inputValue()).toBe("Harbours");

    await page.getByRole("tab", { name: "Write an article" }).click({ button: "middle" });
    await editor.openAfter(folder, "newsroom/index.ts", 'name: "topic');
    await page.keyboard.type("al");
    await editor.openEntrypoint("Write an article");
    await expect.poll(() => editor.panel.getByLabel("Topics", { exact: true }).inputValue()).toBe("Harbours");
  });

  test("names an entry's misspelt file, which the light bulb mends, and the tree counts a manifest's errors", async () => {
    const { editor, page, folder } = current();
    await editor.showTree();
    await editor.openFile("billing/index.ts");
    await editor.openEntrypoint("Send reminders");
    await editor.command("View: Focus First Editor Group");
    await editor.openAfter(folder, "billing/steamharness.json", '"entry": "ind');
    await page.keyboard.press("Delete");
    const notice = editor.panel.locator(".notice", { hasText: 'file "indx.ts" does not exist' });
    await notice.waitFor();
    await editor.command("Create Manifest");
    await page.locator(".notification-toast", { hasText: '"indx.ts" does not exist' }).waitFor();
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget", { hasText: 'Change to "index.ts"' }).waitFor();
    await page.keyboard.press("Enter");
    await notice.waitFor({ state: "hidden" });

    await editor.openAfter(folder, "billing/steamharness.json", '"version": "');
    await page.keyboard.type("v");
    await expect.poll(() => editor.rows()).toContain("Billing, 1 error · billing/index.ts");
    await editor.panel.getByRole("button", { name: "1 error" }).waitFor();
  });

  test("offers an entry for a file that the manifest does not list", async () => {
    const { editor, folder } = current();
    writeFiles(folder, { "newsroom/extra.ts": single({ title: '"Extra"' }).replaceAll("workflow.", "steamharness.") });
    await editor.openFile("newsroom/extra.ts");
    await editor.page.locator(".codelens-decoration").first().waitFor();
    await editor.openEntrypoint("Extra");
    await editor.panel.getByRole("button", { name: "Add an Entry" }).click();
    await expect.poll(() => editor.panel.locator(".notice").count()).toBe(0);
    await expect.poll(() => editor.code()).toContain('"entry": "extra.ts"');
  });

  test("says of a bot that it is one, and which entry runs it", async () => {
    const { editor } = current();
    await editor.openEntrypoint("Travel bot");
    expect(await editor.panel.locator("header .crumbs, header .tag").allTextContents()).toEqual(["bot", "travel"]);
  });

  test("keeps sixty steps inside the column, wide or narrow, with none on top of another", async () => {
    const { editor, page, folder } = current();
    writeFiles(folder, { "newsroom/flows.ts": longFlow() });
    await editor.openFile("newsroom/index.ts");
    await editor.openEntrypoint("Write an article");
    await expect.poll(() => editor.panel.locator(".kind-model").count()).toBe(60);
    const faults = () =>
      editor.panel.locator(".card").evaluateAll((cards) => {
        const boxes = cards.map((each) => each.getBoundingClientRect());
        const { scrollWidth, clientWidth } = document.documentElement;
        const meet = (a: DOMRect, b: DOMRect) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return {
          sideways: scrollWidth > clientWidth || boxes.some(({ left, right }) => left < 0 || right > clientWidth),
          squeezed: boxes.filter(({ width }) => width < 110).length,
          overlapping: boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length,
        };
      });
    for (const width of [2400, 1400, 900]) {
      await page.setViewportSize({ width, height: 860 });
      await page.waitForTimeout(500);
      await expect.poll(faults).toEqual({ sideways: false, squeezed: 0, overlapping: 0 });
    }
  });

  test("shows a user's markup as text", async () => {
    const { editor, folder } = current();
    const markup = "<img src=x onerror=alert(1)><b>bold</b>";
    const text = JSON.stringify(markup);
    const head = `const node = steamharness.createLLMNode({ name: ${text} });
      const flow = steamharness.defineProject({ name: ${text}, run: (s, c) => steamharness.runNode(node, ${text}, c) });\n`;
    const params = `[{ name: "a", flag: "-a", label: ${text}, description: ${text}, options: [{ value: ${text} }] }]`;
    writeFiles(join(folder, "odd"), {
      "package.json": "{}",
      "index.ts": single({ title: text, description: text, params }, head),
    });
    await editor.showTree();
    await editor.row("odd").waitFor();
    await editor.openEntrypoint(markup);
    const main = editor.panel.locator("main");
    expect((await main.textContent())?.split(markup).length).toBe(9);
    expect(await main.locator("img, b").count()).toBe(0);
  });
});
