import { Node, NodeFlags, SyntaxKind } from "ts-morph";
import { groupBy } from "../../base/collections";
import type { Edit } from "../../base/finding";
import { contains, type Span } from "../../base/span";
import type { Program } from "../../model/program";
import { type Found, resolveName } from "../../resolve/bindings";
import { bindingAt, ownExports } from "../../syntax/facts";
import type { SourceFile } from "../../syntax/file";
import { bare } from "../../syntax/value";
import type { Constant } from "../constants";
import { erase, replace } from "../edit";
import { type ImportedName, importNames } from "../imports";
import { matchAt, styleOf, withOwnLines } from "../style";
import { nodeAt, reindented, spanOf, treeOf } from "./syntax";

export interface Relocation {
  readonly code: (indent: string) => string;
  /** The imports that the code needs, and the removal of a declaration that nothing else uses. */
  readonly edits: readonly Edit[];
  /** Whether the declaration goes. Otherwise the code is a copy. */
  readonly moved: boolean;
}

/** Brings a constant's code to `destination`, unless one of its names would mean something else there. */
export function relocate(program: Program, constant: Constant, destination: Span): Relocation | undefined {
  const tree = treeOf(constant.file);
  const span = bare(constant.value);
  const node = nodeAt(tree, span);
  if (!node || isHalfTyped(node) || (constant.file === program.file && contains(span, destination))) return undefined;

  if (constant.file !== program.file && dependsOnItsFile(node)) return undefined;

  const imports = new Map<string, ImportedName & { file: SourceFile }>();
  for (const identifier of node.getDescendantsOfKind(SyntaxKind.Identifier).filter(isReference)) {
    const name = identifier.getText();
    const binding = bindingAt(constant.file.facts, name, identifier.getStart());
    if (binding?.kind === "definition" && contains(span, binding.span)) continue;
    const there = meaningOf(program, constant.file, name, span.start);
    const here = meaningOf(program, program.file, name, destination.start);
    const isNamespace = program.file.facts.calls.some(({ namespace }) => namespace === name);
    if (typeof here !== "string" && here.file === program.file && isUsedTooEarly(identifier, here, destination))
      return undefined;
    if (isNamespace || identityOf(there) === identityOf(here)) continue;
    // An import cannot be assigned to.
    if (constant.file.facts.written.has(name)) return undefined;
    const exportedAs = here === GLOBAL && typeof there !== "string" ? exportOf(there) : undefined;
    if (exportedAs === undefined || typeof there === "string" || there.file === program.file) return undefined;
    imports.set(name, { file: there.file, exportedAs, local: name });
  }

  const imported = [...groupBy(imports.values(), ({ file }) => file)].flatMap(([file, names]) =>
    importNames(program, file, names),
  );
  const removed = constant.file === program.file ? removeDeclaration(constant, node, destination) : [];
  return {
    code: (indent) => reindented(constant.file, tree, span, styleOf(program.file).lineEnd, indent),
    edits: [...imported, ...removed],
    moved: removed.length > 0,
  };
}

const GLOBAL = "global";

/** A definition, or for types, packages and globals a text that is equal where they are the same. */
function meaningOf({ modules }: Program, file: SourceFile, name: string, start: number): Found | string {
  const resolution = resolveName(modules, file, { name, start });
  if (resolution.kind === "found") return resolution;
  const binding = bindingAt(file.facts, name, start);
  if (binding?.kind === "import") {
    const target = modules.target(file, binding.specifier);
    return `${target.kind === "unreachable" ? binding.specifier : target.id} ${binding.imported}`;
  }
  const isOwnType = file.facts.declarations.some((declared) => declared.kind === "type" && declared.name === name);
  return isOwnType ? `${file.id} ${name}` : GLOBAL;
}

function identityOf(meaning: Found | string): unknown {
  return typeof meaning === "string" ? meaning : meaning.definition;
}

function exportOf({ file, definition }: Found): string | undefined {
  return ownExports(file.facts).find((exported) => exported.definition === definition)?.name;
}

function dependsOnItsFile(node: Node): boolean {
  const isLocationBound = (part: Node): boolean =>
    part.isKind(SyntaxKind.MetaProperty) ||
    part.isKind(SyntaxKind.ImportKeyword) ||
    part.isKind(SyntaxKind.ImportType) ||
    (Node.isIdentifier(part) && ["require", "__dirname", "__filename"].includes(part.getText()));
  return node.forEachDescendantAsArray().some(isLocationBound);
}

/** Whether it would be read at `destination`, before its declaration has run. */
function isUsedTooEarly(identifier: Node, { definition }: Found, destination: Span): boolean {
  const isDeferred = identifier.getAncestors().some((ancestor) => Node.isBodied(ancestor) || Node.isBodyable(ancestor));
  return definition.span.start > destination.start && !isDeferred;
}

function isHalfTyped(node: Node): boolean {
  return [node, ...node.forEachDescendantAsArray()].some(
    (part) => (part.getFlags() & NodeFlags.ThisNodeHasError) !== 0,
  );
}

function isReference(identifier: Node): boolean {
  const parent = identifier.getParent();
  if (Node.isShorthandPropertyAssignment(parent)) return true;
  if (Node.isBindingElement(parent) && parent.getPropertyNameNode() === identifier) return false;
  return !(parent && Node.hasName(parent) && parent.getNameNode() === identifier);
}

function removeDeclaration({ file, definition, value }: Constant, node: Node, destination: Span): Edit[] {
  const statement = node.getFirstAncestorByKind(SyntaxKind.VariableStatement);
  if (!statement || statement.hasExportKeyword() || statement.getDeclarations().length > 1) return [];
  const usedElsewhere = node
    .getSourceFile()
    .getDescendantsOfKind(SyntaxKind.Identifier)
    .some(
      (other) => other.getText() === definition.name && isReference(other) && !contains(destination, spanOf(other)),
    );
  const exportedByName = [...file.facts.exports.values()].some(
    (link) => link.kind === "local" && link.name === definition.name,
  );
  if (usedElsewhere || exportedByName) return [];

  const lines = withOwnLines(file, spanOf(statement));
  const whole = lines
    ? { start: lines.start, end: lines.end + (matchAt(file, /\r?\n/y, lines.end)?.length ?? 0) }
    : spanOf(statement);
  const moved = bare(value);
  const comments = [
    erase(file, { start: whole.start, end: moved.start }),
    erase(file, { start: moved.end, end: whole.end }),
  ];
  return [replace(file, whole, comments.map(({ text }) => text).join(""))];
}
