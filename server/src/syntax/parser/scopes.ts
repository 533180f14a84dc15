// Scopes as the language has them.

import type { Binding, Definition, Scope } from "../scope";
import type { Value } from "../value";
import { boundNames, mayHoldCode, spanOf, walk } from "./nodes";
import { ts } from "./typescript";
import type { ValueReader } from "./values";
import { functionValue } from "./values";

const { isCatchClause, isClassDeclaration, isClassExpression, isEnumDeclaration, isFunctionDeclaration } = ts;
const { isFunctionExpression, isParameter, isVariableDeclarationList, NodeFlags, SyntaxKind } = ts;

/** The kinds of node that open a scope, and whether a `var` stops there. */
export const SCOPE_KINDS: ReadonlyMap<ts.SyntaxKind, boolean> = new Map([
  [SyntaxKind.Block, false],
  [SyntaxKind.CaseBlock, false],
  [SyntaxKind.ClassDeclaration, false],
  [SyntaxKind.ClassExpression, false],
  [SyntaxKind.ForStatement, false],
  [SyntaxKind.ForInStatement, false],
  [SyntaxKind.ForOfStatement, false],
  [SyntaxKind.CatchClause, false],
  [SyntaxKind.ArrowFunction, true],
  [SyntaxKind.FunctionDeclaration, true],
  [SyntaxKind.FunctionExpression, true],
  [SyntaxKind.MethodDeclaration, true],
  [SyntaxKind.Constructor, true],
  [SyntaxKind.GetAccessor, true],
  [SyntaxKind.SetAccessor, true],
  [SyntaxKind.ModuleBlock, true],
]);

/** Where the names that a node declares go. Undefined is the top level of the file. */
interface Enclosure {
  readonly block: Scope | undefined;
  readonly hoisted: Scope | undefined;
}

/** Every scope in `root`, with its names. */
export function readScopes(root: ts.Node, definitions: DefinitionReader): Scope[] {
  const scopes: Scope[] = [];
  const bind = (scope: Scope | undefined, node: ts.Node): void => {
    if (scope) for (const definition of definitions.of(node, false)) scope.bindings.set(definition.name, definition);
  };
  walk<Enclosure>(root, { block: undefined, hoisted: undefined }, mayHoldCode, (node, outer) => {
    if (!namesItself(node)) bind(isVar(node) ? outer.hoisted : outer.block, node);
    const stopsVar = SCOPE_KINDS.get(node.kind);
    if (stopsVar === undefined) return outer;
    const block = { start: node.pos, end: node.end, parent: outer.block, bindings: new Map<string, Binding>() };
    scopes.push(block);
    if (namesItself(node)) bind(block, node);
    return { block, hoisted: stopsVar ? block : outer.hoisted };
  });
  return scopes;
}

/** Whether the name that a node declares is known only inside it. */
export function namesItself(node: ts.Node): boolean {
  return isFunctionExpression(node) || isClassExpression(node) || isCatchClause(node);
}

export function isVar(node: ts.Node): boolean {
  return isVariableDeclarationList(node) && (node.flags & NodeFlags.BlockScoped) === 0;
}

/** Reads the names that one node binds. */
export class DefinitionReader {
  constructor(
    private readonly tree: ts.SourceFile,
    private readonly values: ValueReader,
  ) {}

  of(node: ts.Node, topLevel: boolean): (Definition & { readonly name: string })[] {
    const define = (name: ts.Identifier, constant = false, value?: Value): Definition & { name: string } => ({
      kind: "definition",
      name: name.text,
      span: spanOf(name, this.tree),
      topLevel,
      constant,
      value,
    });
    if (isVariableDeclarationList(node)) {
      const constant = (node.flags & NodeFlags.Const) !== 0;
      return node.declarations.flatMap(({ name: pattern, initializer }) =>
        boundNames(pattern).map((name) =>
          define(name, constant, name === pattern && initializer ? this.values.value(initializer) : undefined),
        ),
      );
    }
    const variable = isCatchClause(node) ? node.variableDeclaration : isParameter(node) ? node : undefined;
    if (variable) return boundNames(variable.name).map((name) => define(name));
    if ((isFunctionDeclaration(node) || isFunctionExpression(node)) && node.name) {
      return [define(node.name, true, functionValue(node, this.tree))];
    }
    const isNamed = isClassDeclaration(node) || isClassExpression(node) || isEnumDeclaration(node);
    return isNamed && node.name ? [define(node.name)] : [];
  }
}
