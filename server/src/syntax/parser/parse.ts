import { MAX_NESTING } from "../../base/limits";
import { byStart } from "../../base/span";
import type { Conditional, Facts } from "../facts";
import type { ApiCall } from "../value";
import { readDirectives } from "./directives";
import { readModule } from "./module";
import { spanOf, walk } from "./nodes";
import { type Enclosure, SCOPE_KINDS, ScopeReader } from "./scopes";
import { readConditional, WRITING_KINDS, writtenName } from "./statements";
import { ts } from "./typescript";
import { ValueReader } from "./values";

const { isCallExpression, isIfStatement, SyntaxKind } = ts;

const BRACKETED = new Set([
  SyntaxKind.Block,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ParenthesizedExpression,
]);

const INSPECTED = new Set<number>([...BRACKETED, ...WRITING_KINDS, ...SCOPE_KINDS, SyntaxKind.IfStatement]);

// Nodes come in so many shapes that each look at `kind` is slow, and most are of no interest. One look settles those.
const IS_INSPECTED = Array.from({ length: SyntaxKind.Count }, (_, kind) => INSPECTED.has(kind));

function mayHoldCode({ kind }: ts.Node): boolean {
  return kind > SyntaxKind.LastTypeNode || (kind > SyntaxKind.LastToken && kind < SyntaxKind.FirstTypeNode);
}

/** The facts of one file; `fileName` picks the dialect. Throws a RangeError where it nests past the limit. */
export function parseFacts(fileName: string, text: string): Facts {
  const { facts, repairs } = readFacts(parseTree(fileName, text));
  if (repairs.size === 0) return facts;
  const cuts = [-1, ...[...repairs.keys()].toSorted((a, b) => a - b)];
  const repaired = cuts.map((cut, index) => (repairs.get(cut) ?? "") + text.slice(cut + 1, cuts[index + 1])).join("");
  return { ...readFacts(parseTree(fileName, repaired)).facts, brokenAt: facts.brokenAt };
}

/** The parser leaves its errors on the tree, under a name that is not in its types. */
function firstSyntaxError(
  tree: ts.SourceFile & { readonly parseDiagnostics?: readonly ts.Diagnostic[] },
): number | undefined {
  return tree.parseDiagnostics?.[0]?.start;
}

function parseTree(fileName: string, text: string): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  try {
    return ts.createSourceFile(fileName, text, options);
  } catch (overflow) {
    // The parser is a singleton that clears its state only on a normal return.
    ts.createSourceFile(fileName, "", options);
    throw overflow;
  }
}

function readFacts(tree: ts.SourceFile): { facts: Facts; repairs: ReadonlyMap<number, string> } {
  const values = new ValueReader(tree);
  const scopes = new ScopeReader(tree, values);
  const calls: ApiCall[] = [];
  const conditionals: Conditional[] = [];
  const elseBranches = new Set<ts.Node | undefined>();
  const written = new Set<string>();
  const openBrackets: number[] = [];

  const inspect = (node: ts.Node, enclosure: Enclosure): Enclosure => {
    const { kind } = node;
    if (BRACKETED.has(kind)) enterBracket(openBrackets, node);
    const call = enclosure.block && isCallExpression(node) ? values.apiCall(node) : undefined;
    if (call) calls.push(call);
    if (enclosure.block && isIfStatement(node)) {
      if (!elseBranches.has(node)) conditionals.push(readConditional(node, tree));
      elseBranches.add(node.elseStatement);
    }
    const name = WRITING_KINDS.has(kind) ? writtenName(node) : undefined;
    if (name !== undefined) written.add(name);
    return SCOPE_KINDS.has(kind) ? scopes.visit(node, enclosure) : enclosure;
  };
  walk(tree, scopes.file, mayHoldCode, (node, enclosure) =>
    IS_INSPECTED[node.kind] ? inspect(node, enclosure) : enclosure,
  );

  const facts = {
    ...readModule(tree, values, scopes.topLevel),
    calls,
    conditionals,
    written,
    scopes: scopes.scopes,
    declarations: scopes.declarations.toSorted(byStart),
    statements: tree.statements.map((statement) => spanOf(statement, tree)),
    directives: readDirectives(tree),
    brokenAt: firstSyntaxError(tree),
  };
  return { facts, repairs: values.repairs };
}

/** `ends` holds where each bracket round the previous node closes. */
function enterBracket(ends: number[], node: ts.Node): void {
  while ((ends.at(-1) ?? Infinity) <= node.pos) ends.pop();
  if (ends.push(node.end) > MAX_NESTING) throw new RangeError("Nested too deeply.");
}
