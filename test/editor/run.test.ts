import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { entry, executor } from "../support/sources";
import { PREFIX } from "./code-server";
import { useWindow } from "./window";

const AWKWARD = `a "b" 'c' $(x) \${workspaceFolder} %PATH% & 中文`;

const argumentsIn = (folder: string) => {
  const path = join(folder, "arguments.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8") || "null") : undefined;
};

describe.runIf(PREFIX)("Run Entrypoint", () => {
  const current = useWindow();

  test("saves first, passes an awkward value as one unchanged argument, and offers it again for that entrypoint", async () => {
    const { editor, page, folder } = current();
    const billing = join(folder, "billing");
    await editor.openFile("billing/index.ts", 3);
    await page.keyboard.insertText("// edited");
    const run = page.locator(".codelens-decoration a", { hasText: "Run" });
    await run.first().click();
    await editor.answer(AWKWARD);
    await expect
      .poll(() => argumentsIn(billing))
      .toEqual(["run", billing, "--entry", "billing", "--entrypoint", "issue-invoices", "--", "--note", AWKWARD]);
    expect(readFileSync(join(billing, "index.ts"), "utf8")).toContain("// edited");

    await run.first().click();
    await expect.poll(() => editor.input.inputValue()).toBe(AWKWARD);
  });

  test("asks with a fitting control for each parameter", async () => {
    const { editor, page, folder } = current();
    const params = `[
      { name: "count", flag: "--count", type: "number", control: "range", range: { min: 1, max: 9, step: 1 } },
      { name: "dry", flag: "--dry", type: "boolean" },
      { name: "tone", flag: "--tone", type: "string", options: [{ value: "warm" }, { value: "cold", label: "Chilly" }] },
      { name: "tags", flag: "--tags", type: "string", multiple: true, defaultValue: '["b"]', options: [{ value: "a" }, { value: "b" }] },
      { name: "sheet", flag: "--sheet", type: "file", required: true },
      { name: "topic", flag: "--topic", type: "positional" },
      { name: "secret", flag: "--secret", type: "string", fixedValue: "x" },
    ]`;
    const project = join(folder, "billing/all");
    writeFiles(project, { "package.json": "{}", "index.ts": executor([entry({ title: '"Everything"', params })]) });
    const step = (number: number) => page.locator(".quick-input-title", { hasText: `(${number}/6)` }).waitFor();
    await editor.showTree();
    await editor.row("Everything").hover();
    await editor.row("Everything").getByRole("button", { name: "Run Entrypoint" }).click();
    await step(1);
    await editor.input.fill("12");
    await page.getByText("Enter a number from 1 to 9.").first().waitFor();
    await editor.answer("3");
    await step(2);
    await editor.pick("No");
    await step(3);
    await editor.pick("Chilly");
    await step(4);
    await page.locator(".quick-input-list .monaco-list-row").first().click();
    await page.getByRole("button", { name: "OK" }).click();
    await step(5);
    await editor.pick("Browse");
    await editor.pick("package.json");
    await step(6);
    await editor.answer("cats");
    const flags = [
      "--count",
      "3",
      "--dry",
      "false",
      "--tone",
      "cold",
      "--tags",
      '["a","b"]',
      "--sheet",
      join(project, "package.json"),
    ];
    await expect
      .poll(() => argumentsIn(project))
      .toEqual(["run", project, "--entrypoint", "main", "--", "cats", ...flags]);
  });

  test("says how to get the CLI, and warns of errors before it starts", async () => {
    const { editor, page, folder } = current();
    const runTriage = async () => {
      await editor.command("Run Entrypoint");
      await editor.pick("Triage new tickets");
    };
    await editor.openFile("support-desk/index.ts");
    await runTriage();
    await page.locator(".notification-toast", { hasText: "@steamharness/cli" }).waitFor();

    renameSync(join(folder, "billing/node_modules"), join(folder, "node_modules"));
    await runTriage();
    await page.getByText("This project has errors (6)").waitFor();
    expect(argumentsIn(join(folder, "support-desk"))).toBeUndefined();
    await page.getByRole("button", { name: "Run Anyway" }).click();
    await expect.poll(() => argumentsIn(join(folder, "support-desk"))).toContain("triage");
  });
});

describe.runIf(PREFIX)("an untrusted workspace", () => {
  const current = useWindow({ trusted: false });

  test("has everything but Run", async () => {
    const { editor, page } = current();
    await page.getByText("Restricted Mode").first().waitFor();
    await editor.showTree();
    await editor.row("Issue invoices").waitFor();
    // Last, since VS Code stops fetching code lenses when the editor loses the focus.
    await editor.openFile("support-desk/index.ts");
    await expect.poll(() => editor.squiggles()).toBeGreaterThan(3);
    await page.locator(".codelens-decoration a", { hasText: "Run" }).first().click();
    await page.locator(".notification-toast", { hasText: "needs a trusted workspace" }).waitFor();
  });
});
