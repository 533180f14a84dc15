import type { Span } from "../span";
import { ts } from "./typescript";

const { isAssertionExpression, isComputedPropertyName, isNonNullExpression } = ts;
const { isParenthesizedExpression, isSatisfiesExpression } = ts;

export function spanOf(node: ts.Node, tree: ts.SourceFile): Span {
  return { start: node.getStart(tree), end: node.end };
}

export function unwrap(expression: ts.Expression): ts.Expression {
  let inner = expression;
  while (
    isParenthesizedExpression(inner) ||
    isAssertionExpression(inner) ||
    isSatisfiesExpression(inner) ||
    isNonNullExpression(inner)
  ) {
    inner = inner.expression;
  }
  return inner;
}

export function nameOf(key: ts.PropertyName): string | undefined {
  return isComputedPropertyName(key) ? undefined : key.text;
}

/** Just past the comma that follows an element of a list; the element's end where there is none. */
export function tailOf(list: ts.NodeArray<ts.Node>, index: number, tree: ts.SourceFile): number {
  const end = list[index]?.end ?? list.end;
  const next = list[index + 1]?.pos ?? list.end;
  return next > end && tree.text[next - 1] === "," ? next : end;
}

/** Visits nodes in source order, handing each the state that its parent returned. A loop, as chains run deep. */
export function walk<State>(root: ts.Node, initial: State, visit: (node: ts.Node, state: State) => State): void {
  const nodes = [root];
  const states = [initial];
  const children: ts.Node[] = [];
  const collect = (child: ts.Node): void => void children.push(child);
  const { forEachChild } = ts;
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    const state = visit(node, states.pop() ?? initial);
    forEachChild(node, collect);
    for (let child = children.pop(); child; child = children.pop()) {
      nodes.push(child);
      states.push(state);
    }
  }
}
