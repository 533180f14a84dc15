// Rewrites that move code need the syntax tree back. They load ts-morph's wrappers, and so are imported on demand.

import { type Node, Project, type SourceFile as Tree } from "ts-morph";
import { baseName, isSourcePath } from "../../base/paths";
import type { Span } from "../../base/span";
import type { SourceFile } from "../../syntax/file";
import { indentAt } from "../style";

/** The findings of one request share a tree. It is too large to keep, so the collector may take it. */
const trees = new WeakMap<SourceFile, WeakRef<Tree>>();

export function treeOf(file: SourceFile): Tree {
  const tree = trees.get(file)?.deref() ?? parse(file);
  trees.set(file, new WeakRef(tree));
  return tree;
}

function parse(file: SourceFile): Tree {
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  // ts-morph would drop a byte-order mark, and shift every offset.
  return project.createSourceFile(
    isSourcePath(file.id) ? baseName(file.id) : "untitled.ts",
    file.text.replace(/^\uFEFF/, " "),
  );
}

export function nodeAt(tree: Tree, { start, end }: Span): Node | undefined {
  return tree.getDescendantAtStartWithWidth(start, end - start);
}

export function spanOf(node: Node): Span {
  return { start: node.getStart(), end: node.getEnd() };
}

/** The text of `span` for a line at another indentation. Lines inside a template are its content, and stay. */
export function reindented(file: SourceFile, tree: Tree, span: Span, lineEnd: string, indent: string): string {
  const old = indentAt(file, span.start);
  return file.text
    .slice(span.start, span.end)
    .replace(/\r?\n([ \t]*)(?=([^\r\n]?))/g, (line, lead: string, next: string, at: number) => {
      if (tree.isInStringAtPos(span.start + at)) return line;
      return next === "" ? lineEnd : lineEnd + indent + (lead.startsWith(old) ? lead.slice(old.length) : "");
    });
}
