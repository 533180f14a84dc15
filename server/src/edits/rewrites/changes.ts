// Whether a constant object keeps the content that it was written with. Any use that is not known to be harmless counts as a change.

import { Node, SyntaxKind } from "ts-morph";
import { cached, memoized } from "../../base/collections";
import { firstFrom, type Span } from "../../base/span";
import { sourcesOf } from "../../model/entry-code";
import type { Program } from "../../model/program";
import { type Found, resolveName } from "../../resolve/bindings";
import { NODE_FACTORIES } from "../../sdk/api";
import { bindingAt, ownExports } from "../../syntax/facts";
import type { SourceFile } from "../../syntax/file";
import type { Definition } from "../../syntax/scope";
import { fieldOf } from "../../syntax/value";
import { codeIn } from "../comments";
import { frozenIn, literalBehind } from "../constants";
import { isIntact } from "../intact";
import { statementAround } from "../statements";
import { outermost, treeOf, usesOf, WRAPPERS } from "./syntax";

/** What only holds the values that are written in it. */
export const CONTAINERS: ReadonlySet<SyntaxKind> = new Set([
  ...WRAPPERS,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.ShorthandPropertyAssignment,
  SyntaxKind.SpreadAssignment,
  SyntaxKind.SpreadElement,
]);

const DEAD_ENDS = new Set([
  SyntaxKind.ExpressionStatement,
  SyntaxKind.ExportSpecifier,
  SyntaxKind.TypeQuery,
  SyntaxKind.QualifiedName,
]);

/** A call that only hands back what it is given: a definition, a node, or `Object.freeze`. */
export function isDefinitionCall({ facts }: SourceFile, node: Node): boolean {
  if (!Node.isCallExpression(node)) return false;
  const start = node.getStart();
  if (node.getExpression().getText() === "Object.freeze") return !bindingAt(facts, "Object", start);
  const call = facts.calls[firstFrom(facts.calls, start)];
  return call?.end === node.getEnd() && (call.name.startsWith("define") || NODE_FACTORIES.has(call.name));
}

const verdicts = memoized((_program: Program) => new Map<Definition, { changes: boolean }>());

export function mayChange(program: Program, constant: Found): boolean {
  const known = verdicts(program);
  return cached(known, constant.definition, () => {
    // Stands while the uses are followed, in case they lead back here.
    known.set(constant.definition, { changes: true });
    return { changes: isExposed(program, constant) };
  }).changes;
}

function isExposed(program: Program, constant: Found): boolean {
  const isExported = ownExports(constant.file.facts).some(({ definition }) => definition === constant.definition);
  // A file with no executor runs as part of some project that cannot be seen from here.
  const seesAll =
    program.executors.length > 0 && program.reached.every((file) => file.kind === "source" && isIntact(file));
  if (isExported && !seesAll) return true;
  return (isExported ? sourcesOf(program) : [constant.file]).some(
    (file) =>
      (isExported && takesWholeModule(program, file, constant.file)) ||
      usesInFile(program, file, constant).some((use) => exposes(program, file, use, constant)),
  );
}

/** With `* as`, `import()` or `require()`, any export can be reached without its name. */
function takesWholeModule({ modules }: Program, file: SourceFile, module: SourceFile): boolean {
  const { topLevel, exports, links } = file.facts;
  const starred = [...topLevel.values(), ...exports.values()].flatMap((link) =>
    link.kind === "import" && link.imported === "*" ? [link.specifier] : [],
  );
  const isArgument = (link: Span): boolean =>
    codeIn(file, { start: statementAround(file, link).start, end: link.start })
      .trimEnd()
      .endsWith("(");
  const called = links.filter(isArgument).map(({ specifier }) => specifier);
  return [...starred, ...called].some((specifier) => {
    const target = modules.target(file, specifier);
    return target.kind === "source" && modules.reachedFrom(target).includes(module);
  });
}

function usesInFile({ modules }: Program, file: SourceFile, { definition }: Found): Node[] {
  const means = (name: string, start: number): boolean => {
    const found = resolveName(modules, file, { name, start });
    return found.kind === "found" && found.definition === definition;
  };
  return [...file.facts.topLevel.keys()]
    .filter((name) => means(name, file.text.length))
    .flatMap((name) => usesOf(treeOf(file), name).filter((use) => means(name, use.getStart())));
}

/** Follows the object outwards from one use, until it is clear where it goes. */
function exposes(program: Program, file: SourceFile, use: Node, constant: Found): boolean {
  let node = outermost(use);
  let { value } = constant.definition;
  for (let read = node.getParent(); Node.isPropertyAccessExpression(read); read = node.getParent()) {
    node = outermost(read);
    value = value && fieldOf(frozenIn(constant.file, value) ?? value, read.getName());
    if (value && literalBehind(program, { file: constant.file, value })) return isAssigned(node);
  }
  node = outermost(node, CONTAINERS);
  while (isDefinitionCall(file, node.getParentOrThrow())) node = outermost(node.getParentOrThrow(), CONTAINERS);

  const place = node.getParentOrThrow();
  if (DEAD_ENDS.has(place.getKind())) return false;
  const holder = Node.isVariableDeclaration(place)
    ? bindingAt(file.facts, place.getName(), place.getStart())
    : Node.isExportAssignment(place) && file.facts.exports.get("default");
  if (!holder) return true;
  if (holder.kind !== "definition") return false;
  return !holder.topLevel || mayChange(program, { kind: "found", file, definition: holder });
}

function isAssigned(read: Node): boolean {
  const target = outermost(read, CONTAINERS);
  const parent = target.getParent();
  if (!Node.isBinaryExpression(parent)) return WRITERS.has(parent?.getKind());
  const operator = parent.getOperatorToken().getKind();
  return parent.getLeft() === target && operator >= SyntaxKind.FirstAssignment && operator <= SyntaxKind.LastAssignment;
}

const WRITERS: ReadonlySet<SyntaxKind | undefined> = new Set([
  SyntaxKind.PrefixUnaryExpression,
  SyntaxKind.PostfixUnaryExpression,
  SyntaxKind.DeleteExpression,
  SyntaxKind.ForInStatement,
  SyntaxKind.ForOfStatement,
]);
