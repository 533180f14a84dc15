import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { firstFree, isReserved } from "../edits/naming";
import { namedNodesOf } from "../model/nodes";
import type { Program } from "../model/program";
import { NAMESPACES, NODE_FACTORIES } from "../sdk/api";
import { bindingAt, type Declaration, foldName } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";

/** Gives a declaration in one of the program's files a name that SteamHarness takes for no other. */
export async function renameDeclaration(program: Program, file: SourceFile, declaration: Declaration): Promise<Fix[]> {
  const { name, kind, start } = declaration;
  // SteamHarness knows its API by the name alone.
  if (NAMESPACES.has(name) && file.facts.calls.some(({ namespace }) => namespace === name)) return [];
  const { isNameUsed, renameDeclared } = await import("../edits/rewrites/rename");

  const binding = bindingAt(file.facts, name, start);
  const value = binding?.kind === "definition" ? binding.value : undefined;
  const stem = value?.kind === "api" && NODE_FACTORIES.has(value.call.name) ? `${name}Node` : name;
  const taken = new Set([
    ...file.facts.declarations.map(({ folded }) => folded),
    ...namedNodesOf(program).map((node) => foldName(node.name)),
  ]);
  const to = firstFree(
    (count) => (count === 1 ? stem : `${stem}${count}`),
    (candidate) => taken.has(foldName(candidate)) || isReserved(candidate) || isNameUsed(file, candidate),
  );
  const edits = renameDeclared(file, declaration, to);
  // A function or a class knows its own name, and may show it.
  const uncertain = kind === "function" || kind === "class";
  return edits ? [{ title: t("Rename {0} to {1}", name, to), edits, uncertain }] : [];
}
