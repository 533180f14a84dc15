import type { Span } from "../../base/span";
import type { Prose } from "../prose";
import { spanOf, walk } from "./nodes";
import { ts } from "./typescript";

const { SyntaxKind } = ts;

const COMMENTS = new Set([
  SyntaxKind.SingleLineCommentTrivia,
  SyntaxKind.MultiLineCommentTrivia,
  SyntaxKind.ShebangTrivia,
]);

/** Only the parser can tell where a literal is. Between the literals, the scanner finds the comments. */
export function readProse(tree: ts.SourceFile): Prose {
  const literals = literalsOf(tree);
  const comments: Span[] = [];
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, false);
  let from = 0;
  for (const { start, end } of [...literals, { start: tree.end, end: tree.end }]) {
    scanner.setText(tree.text, from, start - from);
    while (scanner.scan() !== SyntaxKind.EndOfFileToken) {
      if (COMMENTS.has(scanner.getToken()))
        comments.push({ start: scanner.getTokenStart(), end: scanner.getTokenEnd() });
    }
    from = end;
  }
  return { comments, literals };
}

function literalsOf(tree: ts.SourceFile): Span[] {
  const literals: Span[] = [];
  walk(
    tree,
    undefined,
    () => true,
    (node) => {
      if (ts.isJsxText(node)) literals.push({ start: node.pos, end: node.end });
      else if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) literals.push(spanOf(node, tree));
      return undefined;
    },
  );
  return literals;
}
