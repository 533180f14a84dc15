import { cached } from "../../base/collections";
import { type Binding, type Declaration, foldName, type Scope } from "../facts";
import type { Value } from "../value";
import { boundNames } from "./module";
import { spanOf } from "./nodes";
import { ts } from "./typescript";
import type { ValueReader } from "./values";

const { isCatchClause, isComputedPropertyName, isFunctionDeclaration, isFunctionExpression } = ts;
const { isParameter, isVariableDeclarationList, NodeFlags, SyntaxKind } = ts;

/** The scopes that hold a node. Only those with an API call in them are kept: no name is looked up from elsewhere. */
export interface Enclosure {
  readonly block: Scope | undefined;
  /** Where a `var` goes. */
  readonly hoisted: Scope | undefined;
  /** SteamHarness's own scope for its name rules, which differs from the language's. */
  readonly names: number;
}

type Opened = "function" | "block" | "head" | "object";

const OPENS = new Map<ts.SyntaxKind, Opened>([
  [SyntaxKind.Block, "block"],
  [SyntaxKind.CaseBlock, "block"],
  [SyntaxKind.ClassDeclaration, "block"],
  [SyntaxKind.ClassExpression, "block"],
  [SyntaxKind.ArrowFunction, "function"],
  [SyntaxKind.FunctionDeclaration, "function"],
  [SyntaxKind.FunctionExpression, "function"],
  [SyntaxKind.MethodDeclaration, "function"],
  [SyntaxKind.Constructor, "function"],
  [SyntaxKind.GetAccessor, "function"],
  [SyntaxKind.SetAccessor, "function"],
  [SyntaxKind.ModuleBlock, "function"],

  [SyntaxKind.ForStatement, "head"],
  [SyntaxKind.ForInStatement, "head"],
  [SyntaxKind.ForOfStatement, "head"],
  [SyntaxKind.CatchClause, "head"],
  [SyntaxKind.ObjectLiteralExpression, "object"],
]);

const DECLARES = new Map<ts.SyntaxKind, Declaration["kind"]>([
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

/** The kinds of node that `ScopeReader.visit` has to see. */
export const SCOPE_KINDS: ReadonlySet<ts.SyntaxKind> = new Set([
  ...OPENS.keys(),
  ...DECLARES.keys(),
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.Parameter,
]);

/** Collects the scopes of one file and the names declared in them. */
export class ScopeReader {
  readonly scopes: Scope[] = [];
  readonly declarations: Declaration[] = [];
  readonly topLevel = new Map<string, Binding>();
  readonly file: Enclosure;
  private readonly folded = new Map<string, string>();
  private nameScopes = 0;

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly values: ValueReader,
  ) {
    const scope = { start: 0, end: tree.end, parent: undefined, bindings: this.topLevel };
    this.scopes.push(scope);
    this.file = { block: scope, hoisted: scope, names: 0 };
  }

  /** Records what `node` declares, and returns the enclosure of its children. */
  visit(node: ts.Node, outer: Enclosure): Enclosure {
    const declared = DECLARES.get(node.kind);
    if (declared) this.readDeclaration(node, declared, outer);
    else if (isVariableDeclarationList(node)) this.readVariables(node, outer);
    else if (outer.block && isParameter(node)) for (const name of boundNames(node.name)) this.bind(name, outer.block);

    const opened = OPENS.get(node.kind);
    if (!opened) return outer;
    const block = opened === "object" ? outer.block : this.open(node, outer.block);
    const hoisted = opened === "function" ? block : outer.hoisted;
    const inner = { block, hoisted, names: opened === "head" ? outer.names : ++this.nameScopes };
    if (isFunctionExpression(node) && node.name) this.bind(node.name, block);
    if (isCatchClause(node) && node.variableDeclaration)
      this.readVariable(node.variableDeclaration, block, inner, false);
    return inner;
  }

  private open(node: ts.Node, parent: Scope | undefined): Scope | undefined {
    if (!parent || !this.values.mayCallApi(node)) return undefined;
    const scope = { start: node.pos, end: node.end, parent, bindings: new Map() };
    this.scopes.push(scope);
    return scope;
  }

  private readDeclaration(
    node: ts.Node & Partial<Pick<ts.NamedDeclaration, "name">>,
    kind: Declaration["kind"],
    outer: Enclosure,
  ): void {
    const { name } = node;
    if (!name || !ts.isPropertyName(name) || isComputedPropertyName(name)) return;
    this.declare(name, kind, outer);
    if (isFunctionDeclaration(node)) {
      this.bind(name, outer.block, true, { kind: "dynamic", start: node.pos, end: node.end, form: "function" });
    } else if (kind === "class" || kind === "enum") {
      this.bind(name, outer.block);
    }
  }

  private readVariables(list: ts.VariableDeclarationList, outer: Enclosure): void {
    const scope = list.flags & NodeFlags.BlockScoped ? outer.block : outer.hoisted;
    const constant = (list.flags & NodeFlags.Const) !== 0;
    for (const variable of list.declarations) this.readVariable(variable, scope, outer, constant);
  }

  private readVariable(
    variable: ts.VariableDeclaration,
    scope: Scope | undefined,
    outer: Enclosure,
    constant: boolean,
  ): void {
    const { name: pattern, initializer } = variable;
    for (const name of boundNames(pattern)) {
      this.declare(name, "variable", outer);
      if (scope)
        this.bind(name, scope, constant, name === pattern && initializer ? this.values.value(initializer) : undefined);
    }
  }

  private declare(name: ts.Node & { text: string }, kind: Declaration["kind"], { names }: Enclosure): void {
    const start = name.getStart(this.tree);
    const { text, end } = name;
    if (start < end)
      this.declarations.push({
        start,
        end,
        name: text,
        folded: cached(this.folded, text, () => foldName(text)),
        kind,
        scope: names,
      });
  }

  private bind(name: ts.Node & { text: string }, scope: Scope | undefined, constant = false, value?: Value): void {
    scope?.bindings.set(name.text, {
      kind: "definition",
      name: name.text,
      span: spanOf(name, this.tree),
      topLevel: !scope.parent,
      constant,
      value,
    });
  }
}
