// Declarations and scopes as SteamHarness's name rules count them, which is not as the language does.

import { type Declaration, foldName } from "../facts";
import { boundNames, startOf } from "./nodes";
import { ts } from "./typescript";

const {
  isComputedPropertyName,
  isInterfaceDeclaration,
  isPropertyName,
  isTypeAliasDeclaration,
  isVariableDeclaration,
  SyntaxKind,
} = ts;

/** A `switch` body, a namespace, a class expression and the head of a loop are none. */
export const NAME_SCOPE_KINDS: ReadonlySet<ts.SyntaxKind> = new Set([
  SyntaxKind.Block,
  SyntaxKind.ClassDeclaration,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.ArrowFunction,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.Constructor,
]);

export const DECLARATION_KINDS: ReadonlyMap<ts.SyntaxKind, Declaration["kind"]> = new Map([
  [SyntaxKind.VariableDeclaration, "variable"],
  [SyntaxKind.FunctionDeclaration, "function"],
  [SyntaxKind.ClassDeclaration, "class"],
  [SyntaxKind.EnumDeclaration, "enum"],
  [SyntaxKind.InterfaceDeclaration, "type"],
  [SyntaxKind.TypeAliasDeclaration, "type"],
  [SyntaxKind.MethodDeclaration, "method"],
  [SyntaxKind.PropertyDeclaration, "property"],
  [SyntaxKind.GetAccessor, "property"],
  [SyntaxKind.SetAccessor, "property"],
]);

export class DeclarationReader {
  readonly declarations: Declaration[] = [];

  constructor(private readonly tree: ts.SourceFile) {}

  read(node: ts.Node & Partial<Pick<ts.NamedDeclaration, "name">>, kind: Declaration["kind"], scope: number): void {
    if (isVariableDeclaration(node)) {
      for (const name of boundNames(node.name)) this.add(name, kind, scope, undefined);
    } else if (node.name && isPropertyName(node.name) && !isComputedPropertyName(node.name)) {
      this.add(node.name, kind, scope, kind === "type" ? basesOf(node) : undefined);
    }
  }

  private add(
    name: ts.Node & { text: string },
    kind: Declaration["kind"],
    scope: number,
    bases: Declaration["bases"],
  ): void {
    const start = startOf(name, this.tree);
    const { text, end } = name;
    const folded = foldName(text);
    if (start < end) this.declarations.push({ start, end, name: text, folded, kind, scope, bases });
  }
}

function basesOf(node: ts.Node): string[] {
  if (isInterfaceDeclaration(node)) return node.heritageClauses?.flatMap(({ types }) => types.flatMap(basesOf)) ?? [];
  if (isTypeAliasDeclaration(node)) return basesOf(node.type);
  if (ts.isUnionTypeNode(node) || ts.isIntersectionTypeNode(node)) return node.types.flatMap(basesOf);
  if (ts.isTypeReferenceNode(node)) return basesOf(node.typeName);
  if (ts.isExpressionWithTypeArguments(node)) return basesOf(node.expression);
  if (ts.isQualifiedName(node)) return [node.right.text];
  if (ts.isPropertyAccessExpression(node)) return [node.name.text];
  return ts.isIdentifier(node) ? [node.text] : [];
}
