import { ts } from "ts-morph";
import { joinPath, relativePath } from "../../server/src/base/paths";
import { Workspace } from "../../server/src/workspace/workspace";
import { memoryFileSystem, type MemoryOptions } from "./memory-file-system";

/** One source, which is `index.ts`, or several by name. */
export type Sources = string | Record<string, string>;

export const asFiles = (sources: Sources): Record<string, string> => ({
  "package.json": "{}",
  ...(typeof sources === "string" ? { "index.ts": sources } : sources),
});

export const mapFiles = (sources: Sources, change: (text: string, name: string) => string) =>
  Object.fromEntries(Object.entries(asFiles(sources)).map(([name, text]) => [name, change(text, name)]));

export const ROOT = "/work/app";

/** Checks files in memory, under `ROOT`, with the real engine. */
export async function checked(sources: Sources, options?: MemoryOptions) {
  const root = ROOT;
  const files = new Map(Object.entries(asFiles(sources)).map(([name, text]) => [joinPath(root, name), text]));
  const workspace = new Workspace(memoryFileSystem(files, options));
  workspace.setBounds({ folders: [root], roots: [root], exclude: [] });
  await workspace.work();
  const findings = [...files.keys()].flatMap((id) => workspace.findingsIn(id));
  return { root, files, workspace, findings, nameOf: (id: string) => relativePath(root, id) };
}

export function syntaxErrors(text: string) {
  const { diagnostics = [] } = ts.transpileModule(text, { reportDiagnostics: true });
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
