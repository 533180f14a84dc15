import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";

/** What a user does in the window, and what they see. */
export class Workbench {
  constructor(readonly page: Page) {}

  async ready() {
    // The examples have problems, so the badge shows once the extension has checked them.
    await this.page.locator(".activitybar").getByRole("tab", { name: "Entrypoint Lens" }).getByText(/\d/).waitFor();
    return this;
  }

  get input() {
    return this.page.locator(".quick-input-box input");
  }

  async pick(text: string) {
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first().click();
  }

  async answer(text: string) {
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  async command(title: string) {
    await this.page.keyboard.press("F1");
    await this.input.fill(`>${title}`);
    await this.pick(title);
  }

  async contextMenu(target: Locator, item: string) {
    await target.click({ button: "right" });
    await this.page.getByRole("menuitem", { name: item }).click({ delay: 200 });
  }

  async openFile(path: string, line = 1, column = 1) {
    const name = path.split("/").at(-1) ?? "";
    await this.page.keyboard.press("F1");
    await this.input.fill(`${path}:${line}:${column}`);
    await this.pick(name);
    await this.page.locator(`.editor-group-container.active .monaco-editor.focused[data-uri$="${path}"]`).waitFor();
  }

  /** Puts the cursor just past the first place where the saved file has the text. */
  async openAfter(folder: string, path: string, text: string) {
    const [before = "", after] = readFileSync(join(folder, path), "utf8").split(text);
    if (after === undefined) throw new Error(`${path} does not hold ${text}.`);
    const lines = (before + text).split("\n");
    await this.openFile(path, lines.length, (lines.at(-1)?.length ?? 0) + 1);
  }

  /** Types at each stop of a snippet, and goes on to the next. */
  async fillStops(...texts: string[]) {
    for (const text of texts) {
      await this.page.keyboard.type(text, { delay: 50 });
      // As long as a list of completions takes to open.
      await this.page.waitForTimeout(500);
      await this.page.keyboard.press("Tab");
    }
  }

  /** The line of the saved file whose number the status bar shows. */
  async cursorLine(folder: string, path: string) {
    const position = await this.page.locator("#status\\.editor\\.selection").textContent();
    return readFileSync(join(folder, path), "utf8").split("\n")[Number(position?.match(/\d+/)) - 1];
  }

  async showTree() {
    const tab = this.page.locator(".activitybar").getByRole("tab", { name: "Entrypoint Lens" });
    if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
  }

  row(label: string) {
    return this.page
      .locator(".sidebar")
      .getByRole("treeitem", { name: new RegExp(`^${label},`) })
      .first();
  }

  async expand(label: string) {
    if ((await this.row(label).getAttribute("aria-expanded")) === "false")
      await this.row(label).locator(".monaco-tl-twistie").click();
  }

  /** Indented by level. */
  rows() {
    return this.page
      .locator(".sidebar")
      .getByRole("treeitem")
      .evaluateAll((rows) =>
        rows
          .toSorted((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
          .map((row) => "  ".repeat(Number(row.ariaLevel) - 1) + row.ariaLabel?.replace(/, $/, "")),
      );
  }

  /** The lines in view of the first editor. */
  async code() {
    const lines = await this.page
      .locator(".editor-group-container .view-lines")
      .first()
      .locator(".view-line")
      .evaluateAll((all) =>
        all
          .toSorted((a, b) => Number.parseInt(a.style.top) - Number.parseInt(b.style.top))
          .map((line) => line.textContent),
      );
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  squiggles(severity = "error") {
    return this.page.locator(`.editor-group-container .squiggly-${severity}`).count();
  }

  get panel() {
    return this.page.frameLocator("iframe.webview").last().frameLocator("#active-frame");
  }

  async openEntrypoint(title: string) {
    await this.command("Open Entrypoint");
    await this.page.locator(".quick-input-title", { hasText: "Open Entrypoint" }).waitFor();
    await this.input.fill(title);
    await this.pick(title);
    await this.panel.getByRole("heading", { name: title }).waitFor();
  }

  async reload() {
    await this.command("Developer: Reload Window");
    await this.page.waitForEvent("load");
    return this.ready();
  }

  tabs() {
    return this.page.locator(".editor-group-container .tab .label-name").allTextContents();
  }

  async theme(name: string) {
    await this.command("Preferences: Color Theme");
    await this.input.fill(name);
    await this.pick(name);
  }
}
