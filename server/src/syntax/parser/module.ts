import type { Export, ImportStatement, Link, ModuleFacts } from "../facts";
import type { Binding, Definition } from "../scope";
import type { Value } from "../value";
import { boundNames, spanOf, tailOf } from "./nodes";
import { ts } from "./typescript";
import { functionValue, type ValueReader } from "./values";

/** Reads what a file imports and exports. Imported names are added to `bindings`, the file's own scope. */
export function readModule(tree: ts.SourceFile, values: ValueReader, bindings: Map<string, Binding>): ModuleFacts {
  const imports: ImportStatement[] = [];
  const starExports: string[] = [];
  const exports = new Map<string, Export>();

  for (const statement of tree.statements) {
    if (ts.isImportDeclaration(statement)) {
      const specifier = specifierOf(statement);
      if (specifier === undefined) continue;
      imports.push(readImport(statement, specifier, tree, bindings));
    } else if (ts.isExportDeclaration(statement)) {
      const specifier = specifierOf(statement);
      if (specifier !== undefined && !statement.exportClause && !statement.isTypeOnly) starExports.push(specifier);
      for (const [name, exported] of clauseExports(statement, specifier)) exports.set(name, exported);
    } else if (ts.isExportAssignment(statement) && !statement.isExportEquals) {
      const value = values.value(statement.expression);
      exports.set(
        "default",
        value.kind === "name" ? { kind: "local", name: value.name, typeOnly: false } : unnamed(value),
      );
    } else if (hasModifier(statement, ts.SyntaxKind.ExportKeyword)) {
      const isDefault = hasModifier(statement, ts.SyntaxKind.DefaultKeyword);
      if (ts.isFunctionDeclaration(statement) && !statement.name)
        exports.set("default", unnamed(functionValue(statement, tree)));
      for (const name of valueNames(statement)) {
        exports.set(isDefault ? "default" : name, { kind: "local", name, typeOnly: false });
      }
    }
  }
  const links = tree.statements.flatMap((statement) => linksOf(moduleNameIn(statement), tree));
  return { imports, links, exports, starExports };
}

export function linksOf(node: ts.Node | undefined, tree: ts.SourceFile): Link[] {
  return node && ts.isStringLiteralLike(node) ? [{ specifier: node.text, ...spanOf(node, tree) }] : [];
}

function moduleNameIn(statement: ts.Statement): ts.Node | undefined {
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return statement.moduleSpecifier;
  const reference = ts.isImportEqualsDeclaration(statement) ? statement.moduleReference : undefined;
  return reference && ts.isExternalModuleReference(reference) ? reference.expression : undefined;
}

function specifierOf({ moduleSpecifier }: ts.ImportDeclaration | ts.ExportDeclaration): string | undefined {
  return moduleSpecifier && ts.isStringLiteralLike(moduleSpecifier) ? moduleSpecifier.text : undefined;
}

function readImport(
  statement: ts.ImportDeclaration,
  specifier: string,
  tree: ts.SourceFile,
  bindings: Map<string, Binding>,
): ImportStatement {
  const { name, namedBindings, phaseModifier } = statement.importClause ?? {};
  const typeOnly = phaseModifier === ts.SyntaxKind.TypeKeyword;
  const bind = (local: ts.Identifier, imported: string, markedType = false): string => {
    bindings.set(local.text, { kind: "import", specifier, imported, typeOnly: typeOnly || markedType });
    return local.text;
  };
  const defaultName = name && bind(name, "default");
  const namespace = namedBindings && ts.isNamespaceImport(namedBindings) ? bind(namedBindings.name, "*") : undefined;
  const braces = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings : undefined;
  const named = braces?.elements.map((element, index) => ({
    tail: tailOf(braces.elements, index, tree),
    ...spanOf(element, tree),
    local: bind(element.name, (element.propertyName ?? element.name).text, element.isTypeOnly),
  }));
  return {
    specifier,
    ...spanOf(statement, tree),
    typeOnly,
    whole: defaultName ?? namespace,
    braces: braces && spanOf(braces, tree),
    named: named ?? [],
  };
}

function clauseExports(statement: ts.ExportDeclaration, specifier: string | undefined): [string, Export][] {
  const { exportClause, isTypeOnly } = statement;
  const exported = (name: string, typeOnly: boolean): Export =>
    specifier === undefined
      ? { kind: "local", name, typeOnly }
      : { kind: "import", specifier, imported: name, typeOnly };
  if (!exportClause) return [];
  if (ts.isNamespaceExport(exportClause)) return [[exportClause.name.text, exported("*", isTypeOnly)]];
  return exportClause.elements.map((element) => [
    element.name.text,
    exported((element.propertyName ?? element.name).text, isTypeOnly || element.isTypeOnly),
  ]);
}

function hasModifier(statement: ts.Statement, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(statement) && (ts.getModifiers(statement) ?? []).some((word) => word.kind === kind);
}

function valueNames(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => boundNames(name)).map(({ text }) => text);
  }
  const named =
    ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) || ts.isEnumDeclaration(statement);
  return named && statement.name ? [statement.name.text] : [];
}

function unnamed(value: Value): Definition {
  return { kind: "definition", name: undefined, span: value, topLevel: true, constant: true, value };
}
