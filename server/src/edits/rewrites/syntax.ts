// Rewrites that move code need the syntax tree back. They load ts-morph's wrappers, and so are imported on demand.

import { type Identifier, Node, Project, type SourceFile as Tree, SyntaxKind } from "ts-morph";
import { groupBy, memoized } from "../../base/collections";
import { baseName, isSourcePath } from "../../base/paths";
import type { Span } from "../../base/span";
import type { SourceFile } from "../../syntax/file";
import { indentAt } from "../style";

/** The findings of one request share a tree. It is too large to keep, so the collector may take it. */
const trees = new WeakMap<SourceFile, WeakRef<Tree>>();

export function treeOf(file: SourceFile): Tree {
  const tree = trees.get(file)?.deref() ?? parseAs(file, file.text);
  trees.set(file, new WeakRef(tree));
  return tree;
}

/** Parses `text` in the language of `file`, as a program of its own that imports nothing. */
export function parseAs(file: SourceFile, text: string): Tree {
  const compilerOptions = { allowJs: true, noLib: true, noResolve: true, types: [] };
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true, compilerOptions });
  // ts-morph would drop a byte-order mark, and shift every offset.
  return project.createSourceFile(
    isSourcePath(file.id) ? baseName(file.id) : "untitled.ts",
    text.replace(/^\uFEFF/, " "),
  );
}

export const identifiersOf = memoized((tree: Tree) =>
  groupBy(tree.getDescendantsOfKind(SyntaxKind.Identifier), (identifier) => identifier.compilerNode.text),
);

/** Each place where a name is used, whatever it means there. */
export function usesOf(tree: Tree, name: string): Identifier[] {
  return identifiersOf(tree).get(name)?.filter(isUse) ?? [];
}

/** Where something of this name is called, alone or after a dot. */
export function callsOf(file: SourceFile, name: string): Span[] {
  const identifiers = file.text.includes(name) ? (identifiersOf(treeOf(file)).get(name) ?? []) : [];
  return identifiers
    .filter(
      (identifier) =>
        identifier.getFirstAncestorByKind(SyntaxKind.CallExpression)?.getExpression().getEnd() === identifier.getEnd(),
    )
    .map(spanOf);
}

export function usesIn(node: Node): Identifier[] {
  return [node, ...node.forEachDescendantAsArray()].filter((part) => Node.isIdentifier(part)).filter(isUse);
}

/** The slots of a node whose identifier refers to no variable or type in scope. */
const NAMING_SLOTS = new Set(["name", "propertyName", "label", "qualifier"]);

/** False for the name in a declaration, a key, a label, the name after a dot, and an HTML tag. */
export function isUse(identifier: Identifier): boolean {
  const parent = identifier.getParent();
  if (Node.isShorthandPropertyAssignment(parent)) return true;
  if (Node.isQualifiedName(parent)) return parent.getLeft() === identifier;
  if (Node.isExportSpecifier(parent))
    return parent.getNameNode() === identifier && !parent.getExportDeclaration().hasModuleSpecifier();
  const [slot = ""] = Object.entries(parent.compilerNode).find(([, child]) => child === identifier.compilerNode) ?? [];
  return slot === "tagName" ? !/^[a-z]/.test(identifier.getText()) : !NAMING_SLOTS.has(slot);
}

export const WRAPPERS: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.TypeAssertionExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
]);

/** `node` with all the nodes of these kinds that stand directly round it. */
export function outermost(node: Node, kinds = WRAPPERS): Node {
  return node.getParentWhile((parent) => kinds.has(parent.getKind())) ?? node;
}

export function nodeAt(tree: Tree, { start, end }: Span): Node | undefined {
  return tree.getDescendantAtStartWithWidth(start, end - start);
}

export function spanOf(node: Node): Span {
  return { start: node.getStart(), end: node.getEnd() };
}

/** The text of `span` for a line at another indentation. Lines inside a template are its content, and stay. */
export function reindented(file: SourceFile, tree: Tree, span: Span, lineEnd: string, indent: string): string {
  const old = indentAt(file, span.start);
  return file.text
    .slice(span.start, span.end)
    .replace(/\r?\n([ \t]*)(?=([^\r\n]?))/g, (line, lead: string, next: string, at: number) => {
      if (tree.isInStringAtPos(span.start + at)) return line;
      return next === "" ? lineEnd : lineEnd + indent + (lead.startsWith(old) ? lead.slice(old.length) : "");
    });
}
