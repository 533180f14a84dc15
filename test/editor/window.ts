import { mkdtempSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { type FileMap, writeFiles } from "../support/folder";
import { type CodeServer, startCodeServer } from "./code-server";
import { Workbench } from "./workbench";
import { exampleWorkspace } from "./workspace";

/** Gives each test of a file a new window on a new copy of the examples. */
export function useWindow(options: Parameters<typeof startCodeServer>[0] = {}, files: FileMap = {}) {
  let server: CodeServer;
  let editor: Workbench;
  let folder: string;
  beforeAll(async () => {
    server = await startCodeServer(options);
  });
  afterAll(() => server.stop());
  beforeEach(async () => {
    folder = exampleWorkspace(mkdtempSync(`${server.home}/window-`));
    writeFiles(folder, files);
    editor = await new Workbench(await server.open({ folder })).ready();
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail")
      await editor.page.screenshot({ path: `.vscode-test/${task.name.replace(/\W+/g, "-")}.png` });
    await editor.page.close();
  });
  return () => ({ server, editor, page: editor.page, folder });
}
