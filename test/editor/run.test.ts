import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../support/folder";
import { entry, executor, single } from "../support/sources";
import { filesIn, paramValuesOf } from "../support/stand-in";
import { PREFIX } from "./code-server";
import { NEWSROOM, PARAMS } from "./newsroom";
import { useWindow } from "./window";
import { Workbench } from "./workbench";
import { argumentsIn, installStandIn } from "./workspace";

const AWKWARD = `a "b" 'c' $(x) \${workspaceFolder} %PATH% & 中文`;

describe.runIf(PREFIX)("Run Entrypoint", () => {
  const current = useWindow({}, NEWSROOM);

  function newsroom() {
    const project = join(current().folder, "newsroom");
    installStandIn(project);
    const field = (label: string) => current().editor.panel.getByLabel(label, { exact: true });
    const click = (name: string) => current().editor.panel.getByRole("button", { name, exact: true }).click();
    return { ...current(), project, field, click };
  }

  test("sends what each control holds, after saving", async () => {
    const { editor, page, project, field, click } = newsroom();
    await editor.openFile("newsroom/index.ts", 2);
    await page.keyboard.insertText("// edited");
    await page.locator(".codelens-decoration a", { hasText: "Run" }).first().click();
    await editor.panel.locator("[name=topic]:focus").waitFor();
    await page.keyboard.insertText(AWKWARD);
    await field("Words").fill("");
    await field("Brief").last().fill("one\ntwo");
    await editor.panel.getByRole("slider").press("End");
    await editor.panel.getByRole("checkbox", { name: "Dry run" }).uncheck();
    await field("Tone").selectOption("Chilly");
    await field("I").check();
    for (const choice of ["mail", "sms"]) await field(choice).uncheck();
    await field("Due").fill("2027-03-01");
    await field("Hour").fill("09:30");
    await field("Period").fill("2027-01-01");
    await field("Period, last day").fill("2027-01-31");
    await field("Tags").pressSequentially("a,b\nc", { delay: 20 });
    for (const name of ["package.json", "flows.ts"]) {
      await click("Documents");
      await editor.pick(name);
      await editor.panel.locator(".tag", { hasText: name }).waitFor();
    }
    await field("--online ai").check();
    await field("Show the whole report").check();
    await click("Run");

    await expect.poll(() => argumentsIn(project)).toBeTruthy();
    const args = argumentsIn(project) ?? [];
    const command = ["json", project, "--entry", "newsroom", "--entrypoint", "write", "--online", "ai", "--"];
    expect(args.slice(0, command.length)).toEqual(command);
    const { docs, ...values } = paramValuesOf(PARAMS, args.slice(command.length));
    expect(filesIn(docs).map(({ id }) => id)).toEqual([join(project, "package.json"), join(project, "flows.ts")]);
    expect(values).toEqual({
      topic: AWKWARD,
      words: "",
      brief: "one\ntwo",
      depth: "9",
      dry: "false",
      key: "fixed",
      tone: "cold",
      person: "I",
      via: [],
      due: "2027-03-01",
      at: "09:30:00",
      span: "2027-01-01/2027-01-31",
      tags: ["a,b", "c"],
    });
    expect(readFileSync(join(project, "index.ts"), "utf8")).toContain("// edited");
  });

  test("shows problems beside their fields, and runs nothing until they are mended", async () => {
    const { editor, page, project, field, click } = newsroom();
    const problems = () => editor.panel.getByRole("alert").allTextContents();
    await editor.openEntrypoint("Write an article");
    await editor.panel.getByRole("spinbutton", { name: "Depth" }).fill("12");
    await expect.poll(problems).toEqual(["Enter a number from 1 to 9."]);
    await field("Due").pressSequentially("03");
    await click("Run");
    await expect
      .poll(problems)
      .toEqual(["A value is required.", "Enter a number from 1 to 9.", "This value is not complete."]);
    await editor.panel.locator("[name=topic]:focus").waitFor();
    await page.keyboard.type("--words");
    await expect.poll(problems).toContain("SteamHarness would read --words as a flag, so it cannot be sent.");
    expect(argumentsIn(project)).toBeUndefined();

    await click("Reset");
    await expect.poll(problems).toEqual([]);
    await field("Topic").fill("it's");
    await click("Copy Command");
    const program = join(project, "node_modules/.bin/steamharness");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`${program} run ${project} --entry newsroom --entrypoint write -- 'it'\\''s'`);
  });

  test("keeps values out of the terminal, and the draft across a reload until Reset", async () => {
    const { editor, page, field, click } = newsroom();
    await editor.openEntrypoint("Write an article");
    await field("Brief").fill("token-1234");
    await field("Topic").fill("fail");
    await field("Topic").press("Enter");
    const terminal = page.locator(".xterm-rows");
    await expect.poll(() => terminal.textContent()).toMatch(/exit.code:.7/);
    const shown = (await terminal.textContent()) ?? "";
    expect(shown).not.toContain("token-1234");
    // Nothing that is long enough to be the values in an encoding.
    expect(shown).not.toMatch(/\w{60}/);

    await editor.reload();
    await expect.poll(() => field("Brief").inputValue()).toBe("token-1234");
    await click("Reset");
    await expect.poll(() => field("Brief").inputValue()).toBe("");
    await editor.openEntrypoint("Check facts");
    await editor.openEntrypoint("Write an article");
    expect(await field("Brief").inputValue()).toBe("");
  });

  test("with nothing to ask it just runs, once it has the CLI and has warned of errors", async () => {
    const { editor, page, folder } = current();
    const project = join(folder, "newsroom");
    const run = async () => {
      await editor.command("Run Entrypoint");
      await editor.pick("Check facts");
    };
    await editor.openFile("newsroom/index.ts", 5, 23);
    await run();
    await page.locator(".notification-toast", { hasText: "@steamharness/cli" }).waitFor();

    installStandIn(project);
    await editor.openFile("newsroom/index.ts", 5, 23);
    await page.keyboard.type("x");
    await run();
    await page.getByText("This project has errors (1)").waitFor();
    await page.getByRole("button", { name: "Show Problems" }).click();
    await page.locator(".markers-panel").waitFor();
    expect(argumentsIn(project)).toBeUndefined();
    await run();
    await page.getByRole("button", { name: "Run Anyway" }).click();
    await expect.poll(() => argumentsIn(project)).toContain("check");
    expect(await editor.tabs()).toEqual(["index.ts"]);
  });

  test("gives a bot a message box", async () => {
    const { editor, folder, field } = newsroom();
    const project = join(folder, "billing/chat");
    const bot = 'export const executor = steamharness.defineBot({ engine: "llm", llm: { systemPrompt: "Hi" } });';
    writeFiles(project, { "package.json": '{ "name": "chatter" }', "index.ts": bot });
    await editor.showTree();
    await editor.contextMenu(editor.row("chatter"), "Run Entrypoint");
    await field("Message").fill("Hello");
    await field("Message").press("Control+Enter");
    await expect.poll(() => argumentsIn(project)).toEqual(["run", project, "--", "--message", "Hello"]);
  });

  test("offers Create Manifest for two executors that would start the same command", async () => {
    const { editor, page, folder } = current();
    const project = join(folder, "billing/pair");
    const named = (title: string) => executor([entry({ title: `"${title}"` })]);
    writeFiles(project, { "package.json": '{ "name": "pair" }', "one.ts": named("First"), "two.ts": named("Second") });
    await editor.showTree();
    await editor.row("pair \\(one.ts\\)").waitFor();
    await editor.contextMenu(editor.row("Second"), "Run Entrypoint");
    await page.locator(".notification-toast").getByRole("button", { name: "Create Manifest" }).click();
    await expect.poll(() => editor.tabs()).toContain("steamharness.json");
    expect(argumentsIn(project)).toBeUndefined();

    const { entries } = JSON.parse(readFileSync(join(project, "steamharness.json"), "utf8"));
    const { entryId } = entries.find((listed: { entry: string }) => listed.entry === "two.ts");
    // The rows move as the projects get their entries' names.
    await editor.row("pair \\(one.ts\\)").waitFor({ state: "hidden" });
    await page.locator('.monaco-editor.focused[data-uri$="steamharness.json"]').waitFor();
    await editor.contextMenu(editor.row("Second"), "Run Entrypoint");
    await expect.poll(() => argumentsIn(project)?.join(" ")).toContain(`--entry ${entryId} `);
  });

  test("works for a lone file, with no folder open", async () => {
    const { server, folder } = current();
    const project = join(folder, "billing/lone");
    writeFiles(project, { "package.json": "{}", "index.ts": single() });
    const payload = JSON.stringify([["openFile", `vscode-remote://${server.host}${project}/index.ts`]]);
    const { page } = new Workbench(await server.open({ ew: "true", payload }));
    await page.locator(".codelens-decoration a", { hasText: "Run" }).click();
    await expect.poll(() => argumentsIn(project)).toContain("main");
    await page.close();
  });
});

describe.runIf(PREFIX)("an untrusted workspace", () => {
  const current = useWindow({ trusted: false }, NEWSROOM);

  test("has everything but Run, which says why", async () => {
    const { editor, page, folder } = current();
    installStandIn(join(folder, "newsroom"));
    await page.getByText("Restricted Mode").first().waitFor();
    await editor.openEntrypoint("Check facts");
    await editor.panel.getByText("needs a trusted workspace").waitFor();
    await editor.panel.getByRole("button", { name: "Run", exact: true }).click();
    const toast = page.locator(".notification-toast", { hasText: "needs a trusted workspace" });
    await toast.waitFor();
    await editor.command("Notifications: Clear All Notifications");
    await toast.waitFor({ state: "hidden" });
    await editor.command("Run Entrypoint");
    await editor.pick("Check facts");
    await toast.getByRole("button", { name: "Manage Workspace Trust" }).waitFor();
    expect(argumentsIn(join(folder, "newsroom"))).toBeUndefined();
  });
});
