import { ts } from "ts-morph";
import { relativePath } from "../../server/src/base/paths";
import { idOfPath } from "../../server/src/host/identity";
import { Workspace } from "../../server/src/workspace/workspace";
import { folderWith } from "./temporary";

/** One source, which is `index.ts`, or several by name. */
export type Sources = string | Record<string, string>;

export const asFiles = (sources: Sources): Record<string, string> => ({
  "package.json": "{}",
  ...(typeof sources === "string" ? { "index.ts": sources } : sources),
});

export const mapFiles = (sources: Sources, change: (text: string, name: string) => string) =>
  Object.fromEntries(Object.entries(asFiles(sources)).map(([name, text]) => [name, change(text, name)]));

/** Checks real files with the real engine. */
export async function checked(sources: Sources) {
  const root = idOfPath(folderWith(asFiles(sources)));
  const workspace = new Workspace();
  workspace.setBounds({ folders: [root], roots: [root], exclude: [] });
  await workspace.work();
  const findings = Object.keys(asFiles(sources)).flatMap((name) => workspace.findingsIn(`${root}/${name}`));
  return { root, workspace, findings, nameOf: (id: string) => relativePath(root, id) };
}

export function syntaxErrors(text: string) {
  const { diagnostics = [] } = ts.transpileModule(text, { reportDiagnostics: true });
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
