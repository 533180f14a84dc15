import { readFile } from "node:fs/promises";
import { ViewColumn, window, workspace } from "vscode";
import type { Services } from "../services";

/** The walkthrough's first page is one code block, which opens here as an unsaved file. */
export async function openSample({ context }: Services): Promise<void> {
  const page = await readFile(context.asAbsolutePath("client/media/walkthrough/problem.md"), "utf8");
  const document = await workspace.openTextDocument({
    language: "typescript",
    content: page.replace(/^```.*\r?\n/gm, ""),
  });
  await window.showTextDocument(document, ViewColumn.Beside);
}
