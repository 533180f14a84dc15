import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../support/cli";
import { writeFiles } from "../support/folder";
import { entry, executor, FLOW } from "../support/sources";
import { folderWith } from "../support/temporary";
import { PREFIX } from "./code-server";

/** Helix in a terminal of its own, set up as the manual says. */
function startHelix(cwd: string) {
  const home = folderWith({
    "helix/languages.toml": /```toml\n([^]*?)```/.exec(readFileSync("docs/other-editors.md", "utf8"))?.[1] ?? "",
    "bin/entrypoint-lens": `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`,
  });
  chmodSync(join(home, "bin/entrypoint-lens"), 0o755);
  const PATH = join(home, "bin") + delimiter + process.env.PATH;
  const env = { PATH, HOME: home, XDG_CONFIG_HOME: home, LC_ALL: "C.UTF-8" };
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-S", join(home, "socket"), ...args], { cwd, env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", "200", "-y", "40", join(PREFIX ?? "", "bin/hx"), "index.ts");
  onTestFinished(() => void tmux("kill-session"));
  return { screen: () => tmux("capture-pane", "-p"), press: (...keys: string[]) => tmux("send-keys", ...keys) };
}

test.runIf(PREFIX)("Helix shows a diagnostic, applies its fix, and hears of a change on disk", async () => {
  const source = (id: string) =>
    executor([entry()], { defaultEntrypoint: `/* 默认😀 */ "${id}"` }, 'import { flow } from "./flow";\n');
  const cwd = folderWith({ "package.json": "{}", "index.ts": source("mian"), "flow.ts": `export ${FLOW}` });
  const { screen, press } = startHelix(cwd);

  await expect.poll(screen).toContain("● 1");
  press("]", "d");
  await expect.poll(screen).toContain("default-entrypoint-unknown");
  press("Space", "a");
  await expect.poll(screen).toContain("Change to");
  press("Enter");
  await expect.poll(screen).not.toContain("●");
  press(":write", "Enter");
  await expect.poll(() => readFileSync(join(cwd, "index.ts"), "utf8")).toBe(source("main"));

  writeFiles(cwd, { "flow.ts": FLOW });
  await expect.poll(screen).toContain("● 1");
  press("g", "g", "]", "d");
  await expect.poll(screen).toContain("workflow-unresolved");
});
