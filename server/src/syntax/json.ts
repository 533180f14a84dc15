import {
  getLocation,
  type JSONPath,
  type JSONVisitor,
  type Node,
  type ParseError,
  parseTree,
  visit,
} from "jsonc-parser";
import { type Span, touches } from "../base/span";
import type { Member, Value } from "./value";

/** Reads what it can, so that a half-typed manifest still names its entries. Throws a RangeError where it nests too deeply. */
export function parseJson(text: string): { root: Value | undefined; brokenAt: number | undefined } {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  return { root: tree && valueOf(tree, text), brokenAt: errors[0]?.offset };
}

function spanOfNode(node: Node): Span {
  return { start: node.offset, end: node.offset + node.length };
}

function valueOf(node: Node, text: string): Value {
  const span = spanOfNode(node);
  const value: unknown = node.value;
  const children = node.children ?? [];
  if (typeof value === "string") return { kind: "string", ...span, text: value };
  if (typeof value === "number") return { kind: "number", ...span, value, signed: value < 0 };
  if (typeof value === "boolean") return { kind: "boolean", ...span, value };
  if (node.type === "null") return { kind: "null", ...span };
  if (node.type === "array")
    return { kind: "array", ...span, items: children.map((child) => valueOf(child, text)), tail: span.end };
  if (node.type === "object")
    return {
      kind: "object",
      ...span,
      closed: true,
      members: children.flatMap((child, index) => memberOf(child, children[index + 1], text)),
    };
  return { kind: "dynamic", ...span, form: "other" };
}

function memberOf(property: Node, next: Node | undefined, text: string): Member[] {
  const [key, value] = property.children ?? [];
  if (!key || !value) return [];
  const span = spanOfNode(property);
  const name = String(key.value);
  const comma = next ? text.slice(span.end, next.offset).indexOf(",") : -1;
  return [
    {
      tail: span.end + comma + 1,
      ...span,
      form: "property",
      name,
      key: spanOfNode(key),
      quoted: true,
      value: valueOf(value, text),
    },
  ];
}

type Laxity = Span & { readonly kind: "comment" | "comma" };

/** What strict JSON does not allow, and `parseJson` reads past. */
export function laxitiesIn(text: string): Laxity[] {
  const found: Laxity[] = [];
  let comma: number | undefined;
  const forget = (): void => {
    comma = undefined;
  };
  const close = (): void => {
    if (comma !== undefined) found.push({ kind: "comma", start: comma, end: comma + 1 });
    forget();
  };
  const visitor: JSONVisitor = {
    onComment: (start, length) => void found.push({ kind: "comment", start, end: start + length }),
    onSeparator: (character, offset) => {
      comma = character === "," ? offset : undefined;
    },
    onLiteralValue: forget,
    onObjectBegin: forget,
    onArrayBegin: forget,
    onObjectEnd: close,
    onArrayEnd: close,
  };
  visit(text, visitor, { allowTrailingComma: true });
  return found;
}

/** The way to a cursor in half-typed JSON, and the string that it is in, if any. */
export function cursorInJson(
  text: string,
  offset: number,
): { path: JSONPath; isAtKey: boolean; typed: Span | undefined } {
  const { path, isAtPropertyKey, previousNode } = getLocation(text, offset);
  const typed = previousNode && spanOfNode(previousNode);
  return { path, isAtKey: isAtPropertyKey, typed: typed && touches(typed, offset) ? typed : undefined };
}
