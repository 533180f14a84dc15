// VS Code as code-server builds it, with the packaged extension installed, and a Chromium to look at it through.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium, type Page } from "playwright-core";
import which from "which";
import { scratchFolder, writeFiles } from "../support/folder";

export const PREFIX = process.env.CODE_SERVER_PREFIX;

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.tips.enabled": false,
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "telemetry.telemetryLevel": "off",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "files.autoSave": "off",
  "window.menuStyle": "custom",
  "terminal.integrated.gpuAcceleration": "off",
  "typescript.disableAutomaticTypeAcquisition": true,
  "json.schemaDownload.enable": false,
  "npm.fetchOnlinePackageInfo": false,
  "extensions.autoCheckUpdates": false,
  "security.workspace.trust.startupPrompt": "never",
};

const QUIET = [
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-getting-started-override",
  "--disable-proxy",
];

export async function startCodeServer({ chinese = false, trusted = true, settings = {} } = {}) {
  const home = scratchFolder();
  const node = join(PREFIX ?? "", "bin/node");
  const entry = [join(PREFIX ?? "", "share/code-server/out/node/entry.js"), "--config", join(home, "config.yaml")];
  entry.push("--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions"));
  const env = { ...process.env, HOME: home, EXTENSIONS_GALLERY: "{}" };
  const install = (vsix: string) => execFileSync(node, [...entry, "--install-extension", vsix], { env, stdio: "pipe" });

  writeFiles(home, { "data/User/settings.json": JSON.stringify({ ...SETTINGS, ...settings }) });
  install(resolve("entrypoint-lens.vsix"));
  if (chinese) installLanguagePack(home, install);

  const options = [
    ...QUIET,
    ...(trusted ? ["--disable-workspace-trust"] : []),
    ...(chinese ? ["--locale", "zh-cn"] : []),
  ];
  const server = spawn(node, [...entry, "--bind-addr", "127.0.0.1:0", "--auth", "none", ...options], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const host = await new Promise<string>((found, failed) => {
    server.stdout.on("data", (chunk) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(String(chunk))?.[1];
      if (address) found(address);
    });
    server.on("exit", (code) => failed(new Error(`code-server exited with ${code}.`)));
  });
  const browser = await chromium.launch({
    executablePath: which.sync("chromium"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  const context = await browser.newContext({
    viewport: { width: 1400, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(30_000);

  return {
    home,
    host,
    pid: server.pid,
    async open(query: Record<string, string>, prepare?: (page: Page) => Promise<unknown>) {
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(`http://${host}/?${new URLSearchParams(query).toString()}`);
      return page;
    },
    async stop() {
      await browser.close();
      if (server.pid) process.kill(-server.pid, "SIGKILL");
      await once(server, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type CodeServer = Awaited<ReturnType<typeof startCodeServer>>;

/** The official pack comes only from the gallery. An empty one switches the locale, and leaves VS Code's own text English. */
function installLanguagePack(home: string, install: (vsix: string) => unknown) {
  const folder = join(home, "pack");
  const localizations = [
    { languageId: "zh-cn", languageName: "Chinese", translations: [{ id: "vscode", path: "main.i18n.json" }] },
  ];
  const manifest = {
    name: "pack",
    publisher: "test",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    contributes: { localizations },
  };
  writeFiles(folder, {
    "package.json": JSON.stringify(manifest),
    "main.i18n.json": '{"contents":{}}',
    ".vscodeignore": "",
  });
  const vsce = [
    resolve("node_modules/@vscode/vsce/vsce"),
    "package",
    "--no-dependencies",
    "--allow-missing-repository",
    "--skip-license",
  ];
  execFileSync(process.execPath, [...vsce, "--out", "pack.vsix"], { cwd: folder, stdio: "pipe" });
  install(join(folder, "pack.vsix"));

  const installed = readdirSync(join(home, "extensions")).find((name) => name.startsWith("test.pack")) ?? "";
  const pack = {
    hash: "empty",
    label: "中文",
    extensions: [{ extensionIdentifier: { id: "test.pack" }, version: "1.0.0" }],
    translations: { vscode: join(home, "extensions", installed, "main.i18n.json") },
  };
  writeFiles(home, { "data/languagepacks.json": JSON.stringify({ "zh-cn": pack }) });
}
