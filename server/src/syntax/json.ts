import { type Node, type ParseError, parseTree } from "jsonc-parser";
import type { Span } from "../base/span";
import type { Member, Value } from "./value";

/** Reads what it can, so that a half-typed manifest still names its entries. Throws a RangeError where it nests too deeply. */
export function parseJson(text: string): { root: Value | undefined; brokenAt: number | undefined } {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  return { root: tree && valueOf(tree), brokenAt: errors[0]?.offset };
}

function spanOfNode(node: Node): Span {
  return { start: node.offset, end: node.offset + node.length };
}

function valueOf(node: Node): Value {
  const span = spanOfNode(node);
  const value: unknown = node.value;
  const children = node.children ?? [];
  if (typeof value === "string") return { ...span, kind: "string", text: value };
  if (typeof value === "number") return { ...span, kind: "number", value, signed: value < 0 };
  if (typeof value === "boolean") return { ...span, kind: "boolean", value };
  if (node.type === "null") return { ...span, kind: "null" };
  if (node.type === "array") return { ...span, kind: "array", items: children.map(valueOf), tail: span.end };
  if (node.type === "object") return { ...span, kind: "object", closed: true, members: children.flatMap(memberOf) };
  return { ...span, kind: "dynamic", form: "other" };
}

function memberOf(property: Node): Member[] {
  const [key, value] = property.children ?? [];
  if (!key || !value) return [];
  const span = spanOfNode(property);
  const name = String(key.value);
  return [
    { ...span, tail: span.end, form: "property", name, key: spanOfNode(key), quoted: true, value: valueOf(value) },
  ];
}
