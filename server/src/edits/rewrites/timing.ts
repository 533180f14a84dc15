// Whether code gives the same result when it runs earlier or later.

import { type Identifier, Node, SyntaxKind, ts, VariableDeclarationKind } from "ts-morph";
import { contains } from "../../base/span";
import type { Program } from "../../model/program";
import { resolveName } from "../../resolve/bindings";
import { bindingAt } from "../../syntax/facts";
import type { SourceFile } from "../../syntax/file";
import { membersOf, type ValueOf } from "../../syntax/value";
import { dataBehind, literalBehind } from "../constants";
import { CONTAINERS, isDefinitionCall, mayChange } from "./changes";
import { isUse, spanOf, usesIn } from "./syntax";

const HOLDERS = new Set([
  ...CONTAINERS,
  SyntaxKind.VariableStatement,
  SyntaxKind.VariableDeclaration,
  SyntaxKind.ExpressionStatement,
  SyntaxKind.ExportAssignment,
]);

const DECLARATIONS = new Set([
  SyntaxKind.ImportDeclaration,
  SyntaxKind.ExportDeclaration,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.EmptyStatement,
]);

const OPERATIONS = new Set([
  SyntaxKind.TemplateExpression,
  SyntaxKind.TemplateSpan,
  SyntaxKind.BinaryExpression,
  SyntaxKind.PrefixUnaryExpression,
]);

/** Whether running `node`, without the part `except`, changes nothing and reads nothing that can change. */
export function isTimeless(program: Program, file: SourceFile, node: Node, except?: Node): boolean {
  const holds = (part: Node): boolean => {
    const kind = part.getKind();
    if (part === except || DECLARATIONS.has(kind) || ts.isTypeNode(part.compilerNode)) return true;
    if (ts.isFunctionLike(part.compilerNode)) return !part.getFirstChildByKind(SyntaxKind.ComputedPropertyName);
    if (Node.isIdentifier(part)) return !isUse(part) || isFixed(program, file, part);
    if (Node.isCallExpression(part)) return isDefinitionCall(file, part) && part.getArguments().every(holds);
    if (Node.isPropertyAccessExpression(part) || Node.isSpreadAssignment(part) || Node.isSpreadElement(part))
      return hasFixedContent(program, file, part.getExpression());
    if (Node.isVariableDeclarationList(part))
      return part.getDeclarationKind() === VariableDeclarationKind.Const && part.getDeclarations().every(holds);
    // An operator turns an object into text, which may differ from one moment to the next.
    const isOperation =
      OPERATIONS.has(kind) && usesIn(part).every((use) => literalBehind(program, { file, value: nameValue(use) }));
    return (isOperation || HOLDERS.has(kind) || ts.isTokenKind(kind)) && part.forEachChildAsArray().every(holds);
  };
  return holds(node);
}

/** Whether running `node` at `offset` of its file would read a variable before its declaration has run. */
export function runsTooEarly(program: Program, file: SourceFile, node: Node, offset: number): boolean {
  return usesIn(node).some((use) => {
    const found = resolveName(program.modules, file, nameValue(use));
    if (found.kind !== "found" || found.file !== program.file || isDeferred(use)) return false;
    const { span, value } = found.definition;
    const isHoistedFunction = value !== undefined && contains(value, span);
    return span.start > offset && !isHoistedFunction;
  });
}

/** Whether it stands in a function, a class or a block, and so may run at any time, or never. */
export function isDeferred(node: Node): boolean {
  return node
    .getAncestors()
    .some(({ compilerNode: outer }) => ts.isFunctionLike(outer) || ts.isClassLike(outer) || ts.isBlock(outer));
}

function isFixed({ modules }: Program, file: SourceFile, identifier: Identifier): boolean {
  const name = nameValue(identifier);
  const found = resolveName(modules, file, name);
  if (found.kind === "found") return found.definition.constant;
  return name.name === "undefined" || bindingAt(file.facts, name.name, name.start) !== undefined;
}

function hasFixedContent(program: Program, file: SourceFile, object: Node): boolean {
  const data = Node.isIdentifier(object) ? dataBehind(program, { file, value: nameValue(object) }) : undefined;
  // A method may be a getter.
  if (!data || membersOf(data.value).some(({ form }) => form === "method")) return false;
  return !data.holders.some((holder) => mayChange(program, holder));
}

function nameValue(identifier: Identifier): ValueOf<"name"> {
  return { kind: "name", name: identifier.compilerNode.text, ...spanOf(identifier) };
}
