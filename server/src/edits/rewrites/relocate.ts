// Takes code from one place to another, where that is certain to keep its meaning.

import { posix } from "node:path";
import { Node, SyntaxKind } from "ts-morph";
import { groupBy } from "../../base/collections";
import type { Edit } from "../../base/finding";
import { folderOf, joinPath } from "../../base/paths";
import { contains, type Span } from "../../base/span";
import type { Program } from "../../model/program";
import { type Found, resolveName } from "../../resolve/bindings";
import { isRelative } from "../../resolve/specifiers";
import { NODE_FACTORIES } from "../../sdk/api";
import { bindingAt, ownExports } from "../../syntax/facts";
import type { SourceFile } from "../../syntax/file";
import { bare } from "../../syntax/value";
import type { Data } from "../constants";
import { type ImportedName, importNames } from "../imports";
import { removeStatement, statementAround } from "../statements";
import { styleOf } from "../style";
import { mayChange } from "./changes";
import { nodeAt, parseAs, reindented, spanOf, treeOf, usesIn, usesOf } from "./syntax";
import { isDeferred, isTimeless, runsTooEarly } from "./timing";

export interface Relocation {
  readonly code: (indent: string) => string;
  /** The imports that the code needs, and the removal of a declaration that nothing else uses. */
  readonly edits: readonly Edit[];
  /** Whether the declaration goes. Otherwise the code is a copy. */
  readonly moved: boolean;
}

/** Brings a constant's code to `destination` in the program's file. */
export function relocate(program: Program, data: Data, destination: Span): Relocation | undefined {
  const { file, holders } = data;
  const span = bare(data.value);
  const node = nodeAt(treeOf(file), span);
  const isHome = file === program.file;
  if (!node || holders.some((holder) => mayChange(program, holder))) return undefined;
  if (isHome ? contains(span, destination) : dependsOnItsFile(node) || !readsTheSameIn(program.file, file, node))
    return undefined;

  const declaration = isHome ? spareDeclaration(data, node, destination) : undefined;
  const keepsOrder = isTimeless(program, file, node)
    ? !runsTooEarly(program, file, node, statementAround(program.file, destination).start)
    : declaration !== undefined && passesOnlyTimeless(program, declaration, destination);
  // SteamHarness refuses two nodes of one name.
  const copiesNode =
    !declaration && file.facts.calls.some((call) => NODE_FACTORIES.has(call.name) && contains(span, call));
  const imports = keepsOrder && !copiesNode ? importsFor(program, file, node, destination) : undefined;
  return (
    imports && {
      code: (indent) => reindented(file, treeOf(file), span, styleOf(program.file).lineEnd, indent),
      edits: [...imports, ...(declaration ? [removeStatement(file, spanOf(declaration), span)] : [])],
      moved: declaration !== undefined,
    }
  );
}

/** The code of `span`, for a declaration of its own just before the top-level statement that holds it. */
export function hoisted(program: Program, span: Span): string | undefined {
  const { file } = program;
  const tree = treeOf(file);
  const node = nodeAt(tree, span);
  const statement = node?.getFirstAncestor((outer) => Node.isStatement(outer));
  if (!node || statement?.getParent() !== tree || isDeferred(node)) return undefined;
  const keepsOrder = isTimeless(program, file, node) || isTimeless(program, file, statement, node);
  if (!keepsOrder || runsTooEarly(program, file, node, statement.getStart())) return undefined;
  return reindented(file, tree, span, styleOf(file).lineEnd, "");
}

/** Code that has effects may still run later, once, if nothing that runs in between could tell. */
function passesOnlyTimeless(program: Program, declaration: Node, destination: Span): boolean {
  const tree = declaration.getSourceFile();
  const target = tree.getDescendantAtPos(destination.start);
  if (!target || isDeferred(target) || destination.start < declaration.getEnd()) return false;
  return tree
    .getStatements()
    .filter((statement) => statement.getStart() >= declaration.getEnd() && statement.getStart() <= destination.start)
    .every((statement) => isTimeless(program, program.file, statement));
}

/** What makes each name in `node` mean the same at `destination`. Undefined where nothing can. */
function importsFor(program: Program, file: SourceFile, node: Node, destination: Span): Edit[] | undefined {
  const imports = new Map<string, ImportedName & { file: SourceFile }>();
  const namespaces = new Set(file.facts.calls.map(({ callee }) => callee.start));
  for (const use of usesIn(node)) {
    const { text: name } = use.compilerNode;
    const there = meaningOf(program, file, name, use.getStart());
    if (typeof there !== "string" && there.file === file && contains(spanOf(node), there.definition.span)) continue;
    const here = meaningOf(program, program.file, name, destination.start);
    const isApi =
      namespaces.has(use.getStart()) && program.file.facts.calls.some(({ namespace }) => namespace === name);
    if (isApi || identityOf(there) === identityOf(here)) continue;
    // Only a constant is imported, since an import cannot be assigned to.
    if (here !== GLOBAL || typeof there === "string" || there.file === program.file || !there.definition.constant)
      return undefined;
    const exportedAs = ownExports(there.file.facts).find(({ definition }) => definition === there.definition)?.name;
    if (exportedAs === undefined || usesGlobal(program.file, name)) return undefined;
    imports.set(name, { file: there.file, exportedAs, local: name });
  }
  const byFile = groupBy(imports.values(), (imported) => imported.file);
  return [...byFile].flatMap(([target, names]) => importNames(program, target, names));
}

const GLOBAL = "global";

/** A definition, or for types, packages, data files and globals a text that is equal where they are the same. */
function meaningOf({ modules }: Program, file: SourceFile, name: string, start: number): Found | string {
  const resolution = resolveName(modules, file, { name, start });
  if (resolution.kind === "found") return resolution;
  const binding = bindingAt(file.facts, name, start);
  if (binding?.kind !== "import") return treeOf(file).getLocal(name) ? `${file.id} ${name}` : GLOBAL;
  const { specifier, imported, typeOnly } = binding;
  const target = modules.target(file, specifier);
  const written = isRelative(specifier) ? joinPath(folderOf(file.id), specifier) : specifier;
  return `${target.kind === "unreachable" ? written : target.id} ${imported} ${typeOnly}`;
}

function identityOf(meaning: Found | string): unknown {
  return typeof meaning === "string" ? meaning : meaning.definition;
}

/** An import of that name would hide the global. */
function usesGlobal(file: SourceFile, name: string): boolean {
  return usesOf(treeOf(file), name).some((use) => !bindingAt(file.facts, name, use.getStart()));
}

const LOCATION_BOUND = new Set([SyntaxKind.MetaProperty, SyntaxKind.ImportKeyword, SyntaxKind.ImportType]);
const COMMON_JS_NAMES = new Set(["require", "module", "exports", "__dirname", "__filename", "eval"]);

function dependsOnItsFile(node: Node): boolean {
  return (
    node.forEachDescendantAsArray().some((part) => LOCATION_BOUND.has(part.getKind())) ||
    usesIn(node).some((use) => COMMON_JS_NAMES.has(use.getText()))
  );
}

/** Types are no JavaScript, JSX is no plain TypeScript, and `f<T>(x)` is a call in one and a comparison in the other. */
function readsTheSameIn(destination: SourceFile, home: SourceFile, node: Node): boolean {
  if (posix.extname(destination.id) === posix.extname(home.id)) return true;
  const [there, here] = [home, destination].map((file) => {
    const tree = parseAs(file, `(${node.getText()});`);
    const errors = tree.getProject().getProgram().getSyntacticDiagnostics(tree);
    return [errors.length, ...tree.forEachDescendantAsArray().map((part) => part.getKind())].join();
  });
  return there === here;
}

/** The statement that declares only this constant, if nothing but `destination` uses it. */
function spareDeclaration({ file, value, holders }: Data, node: Node, destination: Span): Node | undefined {
  const { definition } = holders.find((holder) => holder.value === value) ?? {};
  const statement = node.getFirstAncestorByKind(SyntaxKind.VariableStatement);
  if (!definition?.name || statement?.getDeclarations().length !== 1) return undefined;
  const { name } = definition;
  const isUsedElsewhere = usesOf(node.getSourceFile(), name).some(
    (use) => !contains(destination, spanOf(use)) && bindingAt(file.facts, name, use.getStart()) === definition,
  );
  const isExported = ownExports(file.facts).some((exported) => exported.definition === definition);
  return isUsedElsewhere || isExported ? undefined : statement;
}
