import type { Span } from "../../base/span";
import { NAMESPACES } from "../../sdk/api";
import type { ApiCall, Member, Value } from "../value";
import { nameOf, spanOf, startOf, tailOf, unwrap } from "./nodes";
import { ts } from "./typescript";

const { isAwaitExpression, isBinaryExpression, isStringLiteral, isTemplateExpression } = ts;
const { isArrayLiteralExpression, isCallExpression, isFunctionLike, isIdentifier, isNumericLiteral } = ts;
const { isObjectLiteralExpression, isPrefixUnaryExpression, isPropertyAccessExpression, isPropertyAssignment } = ts;
const { isShorthandPropertyAssignment, isSpreadAssignment, isStringLiteralLike, SyntaxKind } = ts;

const SIGNS = new Map([
  [SyntaxKind.MinusToken, -1],
  [SyntaxKind.PlusToken, 1],
]);

/** Turns the expressions of one file into values. */
export class ValueReader {
  /** One-character changes that undo a slip which derails the parser, and keep every offset. */
  readonly repairs = new Map<number, string>();
  private readonly calls = new Map<ts.Node, ApiCall>();

  constructor(private readonly tree: ts.SourceFile) {}

  apiCall(node: ts.CallExpression): ApiCall | undefined {
    const callee = unwrap(node.expression);
    if (!isPropertyAccessExpression(callee)) return undefined;
    const namespace = unwrap(callee.expression);
    if (!isIdentifier(namespace) || !NAMESPACES.has(namespace.text)) return undefined;
    const call = this.calls.get(node) ?? {
      start: startOf(node, this.tree),
      end: node.end,
      namespace: namespace.text,
      name: callee.name.text,
      member: spanOf(callee.name, this.tree),
      args: node.arguments.map((argument) => this.value(argument)),
      callee: spanOf(node.expression, this.tree),
      wrapped: callee !== node.expression || namespace !== callee.expression,
    };
    this.calls.set(node, call);
    return call;
  }

  value(expression: ts.Expression): Value {
    const inner = unwrap(expression);
    const value = this.bareValue(inner, startOf(inner, this.tree), inner.end);
    if (inner === expression) return value;
    return { ...value, ...spanOf(expression, this.tree), unwrapped: { start: value.start, end: value.end } };
  }

  private bareValue(node: ts.Expression, start: number, end: number): Value {
    if (isStringLiteralLike(node)) return { kind: "string", start, end, text: node.text };
    if (start === end) return { kind: "dynamic", start, end, form: "absent" };
    if (isIdentifier(node)) return { kind: "name", start, end, name: node.text };
    if (isObjectLiteralExpression(node)) {
      this.noteIfStrayComma(node);
      return {
        kind: "object",
        start,
        end,
        closed: node.end > node.properties.end,
        members: node.properties.map((member, at) => this.member(member, at, node)),
      };
    }
    if (isArrayLiteralExpression(node)) {
      const items = node.elements.map((element) => this.value(element));
      return { kind: "array", start, end, items, tail: tailOf(node.elements, items.length - 1, this.tree) };
    }
    if (isCallExpression(node)) {
      const call = this.apiCall(node);
      if (call) return { kind: "api", start, end, call };
      const frozen =
        this.tree.text.startsWith("Object.freeze(", start) && node.expression.end === start + "Object.freeze".length
          ? node.arguments[0]
          : undefined;
      return {
        kind: "dynamic",
        start,
        end,
        form: "call",
        operand: frozen && this.value(frozen),
        joined: joinedText(node),
      };
    }
    if (isAwaitExpression(node))
      return { kind: "dynamic", start, end, form: "await", operand: this.value(node.expression) };
    if (isPropertyAccessExpression(node) && isIdentifier(node.expression)) {
      return {
        kind: "dynamic",
        start,
        end,
        form: "property",
        operand: this.value(node.expression),
        property: node.name.text,
      };
    }
    if (isNumericLiteral(node)) return { kind: "number", start, end, value: Number(node.text), signed: false };
    if (isPrefixUnaryExpression(node) && isNumericLiteral(node.operand)) {
      const sign = SIGNS.get(node.operator);
      if (sign) return { kind: "number", start, end, value: sign * Number(node.operand.text), signed: true };
    }
    switch (node.kind) {
      case SyntaxKind.TrueKeyword:
      case SyntaxKind.FalseKeyword:
        return { kind: "boolean", start, end, value: node.kind === SyntaxKind.TrueKeyword };
      case SyntaxKind.NullKeyword:
        return { kind: "null", start, end };
      case SyntaxKind.PropertyAccessExpression:
      case SyntaxKind.ElementAccessExpression:
        return { kind: "dynamic", start, end, form: "property" };
      case SyntaxKind.SpreadElement:
        return { kind: "dynamic", start, end, form: "spread" };
      default:
        return {
          kind: "dynamic",
          start,
          end,
          form: isFunctionLike(node) ? "function" : "other",
          parts: this.partsOf(node),
        };
    }
  }

  private partsOf(node: ts.Expression): Value[] | undefined {
    if (isTemplateExpression(node)) {
      const piece = (literal: ts.TemplateLiteralLikeNode): Value => ({
        kind: "string",
        ...spanOf(literal, this.tree),
        text: literal.text,
      });
      return [
        piece(node.head),
        ...node.templateSpans.flatMap(({ expression, literal }) => [this.value(expression), piece(literal)]),
      ];
    }
    const operands: ts.Expression[] = [];
    let left = node;
    for (; isBinaryExpression(left) && left.operatorToken.kind === SyntaxKind.PlusToken; left = left.left)
      operands.push(left.right);
    return left === node ? undefined : [left, ...operands.toReversed()].map((operand) => this.value(operand));
  }

  private member(node: ts.ObjectLiteralElementLike, index: number, object: ts.ObjectLiteralExpression): Member {
    const start = startOf(node, this.tree);
    const { end } = node;
    const tail = tailOf(object.properties, index, this.tree);
    if (isSpreadAssignment(node)) {
      const value: Value = { kind: "dynamic", start, end, form: "spread", operand: this.value(node.expression) };
      return { start, end, tail, form: "spread", name: undefined, key: value, quoted: false, value };
    }
    // The parser makes members out of a call that follows a missing brace. They name no field.
    const isDebris = node.name.end <= start || this.tree.text[node.name.end] === ".";
    const name = isDebris ? undefined : nameOf(node.name);
    const quoted = isStringLiteral(node.name);
    if (isPropertyAssignment(node)) {
      const key = { start, end: node.name.end };
      const value = this.value(node.initializer);
      const closes = index === object.properties.length - 1 && object.end > end;
      if (tail === end && !closes) this.noteIfDangling({ start: node.initializer.pos, end: value.start });
      return {
        start,
        end,
        tail,
        form: "property",
        name,
        key,
        quoted,
        value: value.start < end ? value : { ...value, ...key },
      };
    }
    const key = spanOf(node.name, this.tree);
    if (isShorthandPropertyAssignment(node)) {
      return { start, end, tail, form: "shorthand", name, key, quoted, value: this.value(node.name) };
    }
    const first = node.parameters[0]?.name;
    const parameter = first && isIdentifier(first) ? first.text : undefined;
    return {
      start,
      end,
      tail,
      form: "method",
      name,
      key,
      quoted,
      value: { kind: "dynamic", start, end, form: "function", parameter },
    };
  }

  /** A second comma ends the object early, and leaves its other fields outside. */
  private noteIfStrayComma({ end, properties }: ts.ObjectLiteralExpression): void {
    const gap =
      properties.hasTrailingComma && end === properties.end ? /^\s*,/.exec(this.tree.text.slice(end, end + 200)) : null;
    if (gap) this.repairs.set(end + gap[0].length - 1, " ");
  }

  /** `title:` alone on a line takes the next field for its value. */
  private noteIfDangling(afterColon: Span): void {
    const gap = this.tree.text.slice(afterColon.start, afterColon.end);
    if (/^\s/.test(gap) && gap.includes("\n")) this.repairs.set(afterColon.start, ",");
  }
}

function joinedText({ expression: callee, arguments: args }: ts.CallExpression): string | undefined {
  if (!isPropertyAccessExpression(callee) || callee.name.text !== "join" || args.length > 1) return undefined;
  const list = unwrap(callee.expression);
  if (!isArrayLiteralExpression(list)) return undefined;
  const texts = [...list.elements, ...args]
    .map(unwrap)
    .map((part) => (isStringLiteralLike(part) ? part.text : undefined));
  return texts.includes(undefined) ? undefined : texts.slice(0, list.elements.length).join(texts[list.elements.length]);
}

export function functionValue(node: ts.Node, tree: ts.SourceFile): Value {
  return { kind: "dynamic", ...spanOf(node, tree), form: "function" };
}
