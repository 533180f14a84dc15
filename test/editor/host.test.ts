import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runTests } from "@vscode/test-electron";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../support/temporary";
import { PREFIX, startCodeServer } from "./code-server";
import { exampleWorkspace } from "./workspace";

test("the extension-host suite passes", async () => {
  // The suite lives in an extension of its own, so that the one under test is the packaged one.
  const home = folderWith({
    "stub/package.json":
      '{ "name": "stub", "publisher": "test", "version": "1.0.0", "engines": { "vscode": "*" }, "main": "suite.js" }',
  });
  const suite = join(home, "stub/suite.js");
  buildSync({
    entryPoints: ["test/editor/host/suite.ts"],
    outfile: suite,
    bundle: true,
    platform: "node",
    external: ["vscode"],
  });
  const folder = exampleWorkspace(home);

  if (PREFIX) await runInCodeServer(folder, join(home, "stub"), suite);
  else
    await runTests({
      extensionDevelopmentPath: resolve("."),
      extensionTestsPath: suite,
      launchArgs: [folder, "--user-data-dir", join(home, "data")],
    });

  const results = Object.entries(JSON.parse(readFileSync(join(home, "results.json"), "utf8")));
  expect(results.filter(([, outcome]) => outcome !== "passed")).toEqual([]);
  expect(results).not.toHaveLength(0);
});

async function runInCodeServer(folder: string, stub: string, suite: string) {
  const server = await startCodeServer();
  onTestFinished(() => server.stop());
  const remote = (path: string) => `vscode-remote://${server.host}${path}`;
  const payload = [
    ["extensionDevelopmentPath", remote(stub)],
    ["extensionTestsPath", remote(suite)],
    ["skipWelcome", "true"],
  ];
  await new Promise((ended, failed) => {
    const opened = server.open({ folder, payload: JSON.stringify(payload) }, async (page) => {
      await page.exposeFunction("codeAutomationExit", ended);
      await page.exposeFunction("codeAutomationLog", () => undefined);
    });
    opened.catch(failed);
  });
}
