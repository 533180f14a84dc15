import { unwrap } from "./nodes";
import { ts } from "./typescript";

const { isBinaryExpression, isCallExpression, isDeleteExpression, isElementAccessExpression, isIdentifier } = ts;
const { isPostfixUnaryExpression, isPrefixUnaryExpression, isPropertyAccessExpression, SyntaxKind } = ts;

const MUTATORS = new Set(["push", "pop", "shift", "unshift", "splice", "sort", "reverse"]);

/** The kinds of node that `writtenName` has an answer for. */
export const WRITING_KINDS: ReadonlySet<ts.SyntaxKind> = new Set([
  SyntaxKind.BinaryExpression,
  SyntaxKind.PrefixUnaryExpression,
  SyntaxKind.PostfixUnaryExpression,
  SyntaxKind.CallExpression,
  SyntaxKind.DeleteExpression,
]);

/** The variable that `node` changes, whole or in part. */
export function writtenName(node: ts.Node): string | undefined {
  let target = writeTarget(node);
  while (target) {
    const inner = unwrap(target);
    if (isIdentifier(inner)) return inner.text;
    target = isPropertyAccessExpression(inner) || isElementAccessExpression(inner) ? inner.expression : undefined;
  }
  return undefined;
}

function writeTarget(node: ts.Node): ts.Expression | undefined {
  if (isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment ? node.left : undefined;
  }
  if (isPrefixUnaryExpression(node) || isPostfixUnaryExpression(node)) {
    const counts = node.operator === SyntaxKind.PlusPlusToken || node.operator === SyntaxKind.MinusMinusToken;
    return counts ? node.operand : undefined;
  }
  if (isCallExpression(node) && isPropertyAccessExpression(node.expression)) {
    const method = node.expression.name.text;
    if (method === "assign") return node.arguments[0];
    return MUTATORS.has(method) ? node.expression.expression : undefined;
  }
  return isDeleteExpression(node) ? node.expression : undefined;
}
