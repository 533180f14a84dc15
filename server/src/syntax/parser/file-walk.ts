import { MAX_NESTING } from "../../base/limits";
import { byStart, type Span } from "../../base/span";
import { EXECUTOR_CALLS } from "../../sdk/api";
import type { Declaration, Facts, ForeignCall, Link } from "../facts";
import type { Binding } from "../scope";
import type { ApiCall } from "../value";
import { DECLARATION_KINDS, DeclarationReader, NAME_SCOPE_KINDS } from "./declarations";
import { linksOf } from "./module";
import { mayHoldCode, spanOf, unwrap, unwrapAwaited, walk } from "./nodes";
import { DefinitionReader, isVar, namesItself, SCOPE_KINDS } from "./scopes";
import { ts } from "./typescript";
import type { ValueReader } from "./values";

const {
  isCallExpression,
  isIdentifier,
  isImportTypeNode,
  isPropertyAccessExpression,
  isVariableDeclaration,
  SyntaxKind,
} = ts;

const { CallExpression, ImportType, TypeLiteral, VariableDeclaration } = SyntaxKind;

const BRACKETED = new Set([
  SyntaxKind.Block,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ParenthesizedExpression,
]);

const CALLS_AND_TYPES = new Set([CallExpression, ImportType, TypeLiteral]);

/** What the walk does at one kind of node. */
interface Role {
  readonly kind: ts.SyntaxKind;
  readonly isBracketed: boolean;
  readonly declares: Declaration["kind"] | undefined;
  readonly opensNames: boolean;
  readonly stopsVar: boolean | undefined;
}

// Nodes come in so many shapes that each look at `kind` is slow, and most are of no interest. One look settles all.
const ROLES = Array.from({ length: SyntaxKind.Count }, (_, kind: ts.SyntaxKind): Role | undefined => {
  const tables = [BRACKETED, CALLS_AND_TYPES, SCOPE_KINDS, DECLARATION_KINDS];
  if (kind !== SyntaxKind.VariableDeclarationList && !tables.some((table) => table.has(kind))) return undefined;
  return {
    kind,
    isBracketed: BRACKETED.has(kind),
    declares: DECLARATION_KINDS.get(kind),
    opensNames: NAME_SCOPE_KINDS.has(kind),
    stopsVar: SCOPE_KINDS.get(kind),
  };
});

interface Enclosure {
  /** The innermost of SteamHarness's scopes for names. */
  readonly names: number;
  /** In a `block` outside every function, a `var` is still the file's. */
  readonly within: "file" | "block" | "function" | "type";
}

type Walked = Pick<Facts, "calls" | "receivers" | "foreignExecutors" | "bodies" | "declarations"> & {
  readonly topLevel: Map<string, Binding>;
  readonly dynamicLinks: readonly Link[];
};

/** The one pass over a whole file, which collects what every check needs. */
export class FileWalk {
  private readonly calls: ApiCall[] = [];
  private readonly receivers = new Map<ApiCall, string>();
  private readonly foreignExecutors: ForeignCall[] = [];
  private readonly bodies: Span[] = [];
  private readonly topLevel = new Map<string, Binding>();
  private readonly dynamicLinks: Link[] = [];
  private readonly declared: DeclarationReader;
  private readonly definitions: DefinitionReader;
  /** Where each bracket round the previous node closes. */
  private readonly bracketEnds: number[] = [];
  private nameScopes = 0;

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly values: ValueReader,
  ) {
    this.declared = new DeclarationReader(tree);
    this.definitions = new DefinitionReader(tree, values);
  }

  run(): Walked {
    // A type matters only for an `import("…")` in it.
    const enters = /\bimport\s*\(/.test(this.tree.text) ? (): boolean => true : mayHoldCode;
    walk<Enclosure>(this.tree, { names: 0, within: "file" }, enters, (node, outer) => {
      const role = ROLES[node.kind];
      return role ? this.inspect(node, role, outer) : outer;
    });
    const { calls, receivers, foreignExecutors, bodies, topLevel, dynamicLinks } = this;
    const declarations = this.declared.declarations.toSorted(byStart);
    return { calls, receivers, foreignExecutors, bodies, topLevel, dynamicLinks, declarations };
  }

  private inspect(
    node: ts.Node,
    { kind, isBracketed, declares, opensNames, stopsVar }: Role,
    outer: Enclosure,
  ): Enclosure {
    if (kind === CallExpression && isCallExpression(node)) {
      this.readCall(node);
      return outer;
    }
    if (isBracketed) this.enterBracket(node);
    else if (kind === VariableDeclaration && isVariableDeclaration(node)) this.readReceiver(node);
    else if (kind === ImportType && isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
      this.addLink(node.argument.literal);
    if (outer.within === "type") return outer;

    if (declares) this.declared.read(node, declares, outer.names);
    if (outer.within === "file" ? !isBracketed && !namesItself(node) : outer.within === "block" && isVar(node)) {
      for (const definition of this.definitions.of(node, true)) this.topLevel.set(definition.name, definition);
    }

    if (declares === "type" || kind === TypeLiteral) return { names: outer.names, within: "type" };
    if (stopsVar === undefined && !opensNames) return outer;
    if (stopsVar !== undefined && outer.within === "file") this.bodies.push(spanOf(node, this.tree));
    const within = stopsVar ? "function" : stopsVar === false && outer.within === "file" ? "block" : outer.within;
    return { names: opensNames ? ++this.nameScopes : outer.names, within };
  }

  private readCall(node: ts.CallExpression): void {
    const call = this.values.apiCall(node);
    if (call) return void this.calls.push(call);
    const callee = unwrap(node.expression);
    const [argument] = node.arguments;
    const name = isPropertyAccessExpression(callee) ? callee.name.text : isIdentifier(callee) ? callee.text : "";
    if (callee.kind === SyntaxKind.ImportKeyword || (name === "require" && isIdentifier(callee)))
      this.addLink(argument);
    else if (EXECUTOR_CALLS.has(name)) {
      this.foreignExecutors.push({
        callee: spanOf(node.expression, this.tree),
        receiver: this.values.value(isPropertyAccessExpression(callee) ? callee.expression : callee),
      });
    }
  }

  private readReceiver({ name, initializer }: ts.VariableDeclaration): void {
    const value = initializer && unwrapAwaited(initializer);
    const call = value && isCallExpression(value) ? this.values.apiCall(value) : undefined;
    if (call && isIdentifier(name)) this.receivers.set(call, name.text);
  }

  private addLink(node: ts.Node | undefined): void {
    this.dynamicLinks.push(...linksOf(node, this.tree));
  }

  private enterBracket(node: ts.Node): void {
    const ends = this.bracketEnds;
    while ((ends.at(-1) ?? Infinity) <= node.pos) ends.pop();
    if (ends.push(node.end) > MAX_NESTING) throw new RangeError("Nested too deeply.");
  }
}
