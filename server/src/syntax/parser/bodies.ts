import { memoized, partitionPoint } from "../../base/collections";
import type { Span } from "../../base/span";
import type { Body } from "../body";
import { CodeReader } from "./code";
import { DefinitionReader, readScopes, SCOPE_KINDS } from "./scopes";
import { type Source, treeOf } from "./trees";
import { ts } from "./typescript";
import { ValueReader } from "./values";

/** Reads each body of a source once. The function holds the text, and not the tree. */
export function bodyReader(source: Source): (span: Span) => Body {
  return memoized((span: Span): Body => {
    const tree = treeOf(source);
    const root = scopeAt(tree, span);
    const values = new ValueReader(tree);
    const code = new CodeReader(tree, values);
    code.read(root);
    const { functions, names, parents } = code;
    return { scopes: readScopes(root, new DefinitionReader(tree, values)), functions, names, parents };
  });
}

/** The outermost node round `span` that opens a scope. */
function scopeAt(tree: ts.SourceFile, { start, end }: Span): ts.Node {
  const holding = (node: ts.Node | undefined): ts.Node | undefined =>
    node && node.pos <= start && end <= node.end ? node : undefined;
  const inList = (nodes: readonly ts.Node[]): ts.Node | undefined =>
    holding(nodes[partitionPoint(nodes, (node) => node.end < end)]);
  let node: ts.Node = tree;
  for (
    let child: ts.Node | undefined = tree;
    child && !SCOPE_KINDS.has(node.kind);
    child = ts.forEachChild(node, holding, inList)
  ) {
    node = child;
  }
  return node;
}
