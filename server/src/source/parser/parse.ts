import { MAX_NESTING } from "../../limits";
import type { Conditional, Facts } from "../facts";
import { byStart } from "../span";
import type { ApiCall } from "../value";
import { readDirectives } from "./directives";
import { readModule } from "./module";
import { spanOf, walk } from "./nodes";
import { ScopeReader } from "./scopes";
import { readConditional, writtenName } from "./statements";
import { ts } from "./typescript";
import { ValueReader } from "./values";

const { isCallExpression, isIfStatement, SyntaxKind } = ts;

const BRACKETED = new Set([
  SyntaxKind.Block,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ParenthesizedExpression,
]);

/** The facts of one file; `fileName` picks the dialect. Throws a RangeError where it nests past the limit. */
export function parseFacts(fileName: string, text: string): Facts {
  const { facts, danglingKeys } = readFacts(parseTree(fileName, text));
  if (danglingKeys.length === 0) return facts;
  // `title:` alone on a line swallows the next field. A comma in place of a space ends it and keeps all offsets.
  const cuts = [-1, ...danglingKeys.toSorted((a, b) => a - b)];
  const repaired = cuts.map((cut, index) => text.slice(cut + 1, cuts[index + 1])).join(",");
  return readFacts(parseTree(fileName, repaired)).facts;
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

function readFacts(tree: ts.SourceFile): { facts: Facts; danglingKeys: number[] } {
  const values = new ValueReader(tree);
  const scopes = new ScopeReader(tree, values);
  const calls: ApiCall[] = [];
  const conditionals: Conditional[] = [];
  const elseBranches = new Set<ts.Node | undefined>();
  const written = new Set<string>();
  const openBrackets: number[] = [];

  walk(tree, scopes.file, (node, enclosure) => {
    if (node.kind <= SyntaxKind.LastToken) return enclosure;
    if (BRACKETED.has(node.kind)) enterBracket(openBrackets, node);
    const call = isCallExpression(node) ? values.apiCall(node) : undefined;
    if (call) calls.push(call);
    if (isIfStatement(node)) {
      if (!elseBranches.has(node)) conditionals.push(readConditional(node, tree));
      elseBranches.add(node.elseStatement);
    }
    const name = writtenName(node);
    if (name !== undefined) written.add(name);
    return scopes.visit(node, enclosure);
  });

  const facts = {
    ...readModule(tree, values, scopes.file.block.bindings),
    calls,
    conditionals,
    written,
    scopes: scopes.scopes,
    declarations: scopes.declarations.toSorted(byStart),
    statements: tree.statements.map((statement) => spanOf(statement, tree)),
    directives: readDirectives(tree),
  };
  return { facts, danglingKeys: values.danglingKeys };
}

/** `ends` holds where each bracket round the previous node closes. */
function enterBracket(ends: number[], node: ts.Node): void {
  while ((ends.at(-1) ?? Infinity) <= node.pos) ends.pop();
  if (ends.push(node.end) > MAX_NESTING) throw new RangeError("Nested too deeply.");
}
