import { firstFrom, type Span } from "../../base/span";
import { type Directive, DISABLE_NEXT_LINE } from "../facts";
import { spanOf, walk } from "./nodes";
import { ts } from "./typescript";

const DIRECTIVE = new RegExp(String.raw`//[ \t]*${DISABLE_NEXT_LINE}[ \t]+([\w-]+(?:[ \t]*[,，][ \t]*[\w-]+)*)`, "g");

export function readDirectives(tree: ts.SourceFile): Directive[] {
  const matches = [...tree.text.matchAll(DIRECTIVE)];
  if (matches.length === 0) return [];
  const literals = literalsOf(tree);
  return matches
    .filter(({ index }) => (literals[firstFrom(literals, index + 1) - 1]?.end ?? 0) <= index)
    .map(({ index, 0: comment, 1: codes = "" }) => ({
      start: index,
      end: index + comment.length,
      codes: codes.split(/\s*[,，]\s*/),
    }));
}

/** Where `//` is no comment. */
function literalsOf(tree: ts.SourceFile): Span[] {
  const literals: Span[] = [];
  walk(
    tree,
    undefined,
    () => true,
    (node) => {
      if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) literals.push(spanOf(node, tree));
      return undefined;
    },
  );
  return literals;
}
