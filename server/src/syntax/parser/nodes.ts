import type { Span } from "../../base/span";
import { ts } from "./typescript";

const { isAssertionExpression, isComputedPropertyName, isNonNullExpression } = ts;
const { forEachChild, isParenthesizedExpression, isSatisfiesExpression } = ts;
const { isAwaitExpression, isIdentifier } = ts;
const { FirstTypeNode, LastToken, LastTypeNode } = ts.SyntaxKind;

const [SPACE, SLASH, LAST_ASCII] = [0x20, 0x2f, 0x7f];

/** The same as `getStart`, which is slow, and needed only where more than plain white space comes first. */
export function startOf(node: ts.Node, tree: ts.SourceFile): number {
  const { text } = tree;
  const { pos, end } = node;
  let start = pos;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  const first = text.charCodeAt(start);
  const isPlain = pos > 0 && start < end && first !== SLASH && first <= LAST_ASCII;
  return isPlain ? start : node.getStart(tree);
}

export function spanOf(node: ts.Node, tree: ts.SourceFile): Span {
  return { start: startOf(node, tree), end: node.end };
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

export function unwrapAwaited(expression: ts.Expression): ts.Expression {
  let inner = unwrap(expression);
  while (isAwaitExpression(inner)) inner = unwrap(inner.expression);
  return inner;
}

export function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (isIdentifier(name)) return [name];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []));
}

/** False for tokens and types. */
export function mayHoldCode({ kind }: ts.Node): boolean {
  return kind > LastTypeNode || (kind > LastToken && kind < FirstTypeNode);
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

/** Visits the nodes that it `enters`, in source order, handing each what its parent returned. A loop, as chains run deep. */
export function walk<State>(
  root: ts.Node,
  initial: State,
  enters: (node: ts.Node) => boolean,
  visit: (node: ts.Node, state: State) => State,
): void {
  // Two stacks and one list, with counters of their own: an array that is popped empty gives its memory back each time.
  const nodes = [root];
  const states = [initial];
  const children: ts.Node[] = [];
  let count = 0;
  const collect = (child: ts.Node): void => {
    if (enters(child)) children[count++] = child;
  };
  for (let size = 1; size > 0;) {
    const node = nodes[--size] ?? root;
    const state = visit(node, states[size] ?? initial);
    forEachChild(node, collect);
    for (; count > 0; size++) {
      nodes[size] = children[--count] ?? root;
      states[size] = state;
    }
  }
}
