// Renames within one file. What the file exports keeps its outer name, so that no importer, seen or unseen, can break.

import { type Identifier, Node, SymbolFlags, SyntaxKind, ts } from "ts-morph";
import type { Edit } from "../../base/finding";
import { contains, type Span } from "../../base/span";
import type { SourceFile } from "../../syntax/file";
import { boundNames } from "../../syntax/parser/nodes";
import { insert, replace } from "../edit";
import { endsLine, matchAt, pastTrailingComments, semicolonOf, styleOf } from "../style";
import { identifiersOf, nodeAt, spanOf, treeOf, usesOf } from "./syntax";

/** One name may stand for a value, a type and a namespace at once. */
type Meaning = "value" | "type" | "namespace" | "any";

const { Alias, Namespace, Type, Value } = SymbolFlags;
const FLAGS: Readonly<Record<Meaning, SymbolFlags>> = {
  value: Alias | Value,
  type: Alias | Type,
  namespace: Alias | Namespace,
  any: SymbolFlags.All,
};

/** What each kind of declaration declares. Members are left out: any object may stand for the one that has them. */
const MEANINGS = new Map<SyntaxKind, Meaning>([
  [SyntaxKind.VariableDeclaration, "value"],
  [SyntaxKind.BindingElement, "value"],
  [SyntaxKind.FunctionDeclaration, "value"],
  [SyntaxKind.InterfaceDeclaration, "type"],
  [SyntaxKind.TypeAliasDeclaration, "type"],
  [SyntaxKind.ClassDeclaration, "any"],
  [SyntaxKind.EnumDeclaration, "any"],
  [SyntaxKind.ImportSpecifier, "any"],
  [SyntaxKind.ImportClause, "any"],
  [SyntaxKind.NamespaceImport, "any"],
]);

/** Whether anything in `span` refers to a variable or a type of this name. */
export function isReferredTo(file: SourceFile, name: string, span: Span): boolean {
  return usesOf(treeOf(file), name).some((use) => contains(span, spanOf(use)));
}

export function isNameUsed(file: SourceFile, name: string): boolean {
  return identifiersOf(treeOf(file)).has(name);
}

/** Renames what is declared at `name`. An ambient declaration describes a name that lives elsewhere, and stays. */
export function renameDeclared(file: SourceFile, name: Span, to: string): Edit[] | undefined {
  const identifier = nodeAt(treeOf(file), name);
  return Node.isIdentifier(identifier) && !isAmbient(identifier) ? renameBinding(file, identifier, to) : undefined;
}

/** `declared` is the name in the declaration, and `to` must be free. Undefined where its uses cannot all be told apart. */
export function renameBinding(file: SourceFile, declared: Identifier, to: string): Edit[] | undefined {
  const tree = treeOf(file);
  const declaration = declared.getParent();
  const meaning = MEANINGS.get(declaration.getKind());
  const looksUpByText = usesOf(tree, "eval").length > 0 || tree.getFirstDescendantByKind(SyntaxKind.WithStatement);
  if (meaning === undefined || looksUpByText) return undefined;

  // A type and a constant may share a name. Overloads and merged declarations are one thing, and stay together.
  const namesakes = declarationsOf(declared, "any").filter((other) => other !== declaration.compilerNode);
  if (namesakes.some(({ kind }) => isSameKind(MEANINGS.get(kind) ?? "any", meaning))) return undefined;
  const uses = usesOf(tree, declared.compilerNode.text).filter(
    (use) =>
      isSameKind(meaningOf(use), meaning) && declarationsOf(use).some((found) => found === declaration.compilerNode),
  );
  const exported = keepExportedName(file, declared, to);
  const isShared = namesakes.length > 0 && (exported?.length !== 0 || uses.some((use) => meaningOf(use) === "any"));
  return exported && !isShared ? [...[declared, ...uses].map((at) => respell(file, at, to)), ...exported] : undefined;
}

/** The declarations that a name stands for where it is written. None for a global. */
export function declarationsOf(name: Identifier, meaning = meaningOf(name)): readonly ts.Declaration[] {
  const checker = name.getProject().getTypeChecker().compilerObject;
  const symbol = checker.resolveName(name.compilerNode.text, name.compilerNode, FLAGS[meaning], false);
  return symbol?.declarations ?? [];
}

/** Writes another name, and keeps the key or the outer name that a shorthand also stood for. */
export function respell(file: SourceFile, identifier: Identifier, to: string): Edit {
  const parent = identifier.getParent();
  const old = identifier.getText();
  const write = (code: string): Edit => replace(file, spanOf(identifier), code);
  if (Node.isShorthandPropertyAssignment(parent) && parent.getNameNode() === identifier) return write(`${old}: ${to}`);
  if (Node.isExportSpecifier(parent) && !parent.getAliasNode()) return write(`${to} as ${old}`);
  if (Node.isImportSpecifier(parent) && !parent.getAliasNode()) return write(`${old} as ${to}`);
  return write(isShorthandBinding(identifier) ? `${old}: ${to}` : to);
}

/** As in `const { name } = object`. */
export function isShorthandBinding(identifier: Node): boolean {
  const element = identifier.getParent();
  if (!Node.isBindingElement(element) || element.getNameNode() !== identifier) return false;
  const isKeyed = element.getPropertyNameNode() ?? element.getDotDotDotToken();
  return !isKeyed && Node.isObjectBindingPattern(element.getParent());
}

export function isAmbient(node: Node): boolean {
  return node.getAncestors().some((outer) => Node.isAmbientable(outer) && outer.hasDeclareKeyword());
}

function isSameKind(a: Meaning, b: Meaning): boolean {
  return a === b || a === "any" || b === "any";
}

function meaningOf(use: Identifier): Meaning {
  const whole = use.getParentWhileKind(SyntaxKind.QualifiedName) ?? use;
  const place = whole.getParentOrThrow();
  if (Node.isExportSpecifier(place) || Node.isExportAssignment(place)) return "any";
  if (Node.isTypeQuery(place)) return "value";
  if (whole !== use) return "namespace";
  return Node.isTypeReference(place) ||
    (Node.isExpressionWithTypeArguments(place) && ts.isPartOfTypeNode(place.compilerNode))
    ? "type"
    : "value";
}

/** Turns `export const a` into `const b` and `export { b as a }`. Undefined for a namespace's export. */
function keepExportedName(file: SourceFile, declared: Identifier, to: string): Edit[] | undefined {
  const statement = declared.getFirstAncestor((outer) => Node.isStatement(outer));
  const keyword = Node.isExportable(statement) && !statement.hasDefaultKeyword() && statement.getExportKeyword();
  const variables = Node.isVariableStatement(statement) ? statement.getDeclarations() : [];
  const names = variables.flatMap((variable) => boundNames(variable.compilerNode.name));
  const isOwn = declared.getParent() === statement || names.includes(declared.compilerNode);
  if (!statement || !keyword || !isOwn) return [];
  if (!Node.isSourceFile(statement.getParent())) return undefined;
  const others = names.filter((name) => name !== declared.compilerNode).map(({ text }) => text);
  const list = [`${to} as ${declared.getText()}`, ...others].join(", ");
  const isType = MEANINGS.get(statement.getKind()) === "type";
  const at = pastTrailingComments(file, statement.getEnd());
  const end = endsLine(file, at) ? semicolonOf(file) : ";";
  const space = matchAt(file, / */y, keyword.getEnd())?.length ?? 0;
  return [
    replace(file, { start: keyword.getStart(), end: keyword.getEnd() + space }, ""),
    insert(file, at, `${styleOf(file).lineEnd}export ${isType ? "type " : ""}{ ${list} }${end}`),
  ];
}
