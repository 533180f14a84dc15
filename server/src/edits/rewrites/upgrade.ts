// Rewrites one file from the old names of SteamHarness's API to the current ones.

import { type Identifier, Node, SyntaxKind, ts } from "ts-morph";
import { groupBy } from "../../base/collections";
import type { Edit, Related } from "../../base/finding";
import { t } from "../../base/messages";
import { isRelative } from "../../resolve/specifiers";
import { NAMESPACE, NAMESPACES, NODE_FACTORIES, OLD_NAMESPACE, RUN_CALLS } from "../../sdk/api";
import {
  OLD_TYPE_PREFIX,
  REMOVED_MEMBERS,
  RENAMED_EXPORTS,
  RENAMED_MEMBERS,
  RENAMED_WORDS,
  REPLACED_MEMBERS,
} from "../../sdk/old-names";
import type { SourceFile } from "../../syntax/file";
import { replace } from "../edit";
import { declarationsOf, isAmbient, isNameUsed, isShorthandBinding, renameBinding, respell } from "./rename";
import { identifiersOf, isUse, nodeAt, outermost, spanOf, treeOf, usesOf } from "./syntax";

export interface Upgrade {
  readonly edits: readonly Edit[];
  /** What the author has to change or check. */
  readonly left: readonly Related[];
}

export function upgradeFile(file: SourceFile): Upgrade {
  return new Upgrader(file).run();
}

class Upgrader {
  private readonly tree;
  /** By where they start. A later edit of one name replaces an earlier one. */
  private readonly edits = new Map<number, Edit>();
  private readonly left: Related[] = [];

  constructor(private readonly file: SourceFile) {
    this.tree = treeOf(file);
  }

  run(): Upgrade {
    const namespaces = [...this.renameNamespace(), ...usesOf(this.tree, NAMESPACE)];
    for (const owner of usesOf(this.tree, "globalThis")) namespaces.push(...this.renameOnGlobal(owner));
    for (const key of namespaces.flatMap(keysReadFrom)) this.renameMember(key);
    for (const [old, current] of RENAMED_EXPORTS) this.renameExport(old, current);
    this.noteDoubtfulNames();
    return { edits: [...this.edits.values()], left: this.left };
  }

  /** Returns the uses of the old namespace. A variable that merely has its name is left alone. */
  private renameNamespace(): Node[] {
    const { file, tree } = this;
    const isDeclared = (identifiersOf(tree).get(NAMESPACE) ?? []).some((name) => declarationsOf(name).length > 0);
    const byDeclaration = groupBy(usesOf(tree, OLD_NAMESPACE), (use) => declarationsOf(use)[0]);
    return [...byDeclaration].flatMap(([declaration, uses]) => {
      const declared = declaration && this.nameIn(declaration);
      const keys = uses.flatMap(keysReadFrom).map((key) => key.getText());
      if (!declared || isAmbient(declared)) {
        if (keys.length === 0) return [];
        this.add([...uses, ...(declared && !isDeclared ? [declared] : [])].map((at) => respell(file, at, NAMESPACE)));
        return uses;
      }
      if (!keys.some(isApiMember)) return [];
      const isTaken = isDeclared || usesOf(tree, NAMESPACE).length > 0;
      const edits = isTaken ? undefined : renameBinding(file, declared, NAMESPACE);
      if (edits) this.add(edits);
      else
        this.note(declared, t("SteamHarness reads only calls on {0}. Use that name in place of this one.", NAMESPACE));
      return uses;
    });
  }

  /** For `(globalThis as { workflow: Api }).workflow` and `const { workflow } = globalThis`. */
  private renameOnGlobal(owner: Identifier): Node[] {
    const keys = keysReadFrom(owner);
    const signatures = outermost(owner).getDescendantsOfKind(SyntaxKind.PropertySignature);
    const typed = signatures.some((signature) => signature.getName() === NAMESPACE) ? [] : signatures;
    for (const key of [...keys, ...typed.map((signature) => signature.getNameNode())]) {
      if (key.getText() !== OLD_NAMESPACE) continue;
      const isVariableRenamed = this.edits.has(key.getStart());
      if (isVariableRenamed) this.add([replace(this.file, spanOf(key), NAMESPACE)]);
      else this.renameKey(key, NAMESPACE);
    }
    return keys.filter((key) => NAMESPACES.has(key.getText())).map((key) => key.getParentOrThrow());
  }

  private renameMember(key: Node): void {
    const name = key.getText();
    const current = RENAMED_MEMBERS.get(name);
    const advice = REMOVED_MEMBERS.get(name)?.(name);
    if (current !== undefined) this.renameKey(key, current);
    if (advice !== undefined) this.note(key, advice);
    if (current !== undefined && REPLACED_MEMBERS.has(name))
      this.note(
        key,
        t(
          "{0} reads the project's configuration, where {1} read the environment. Move the values there.",
          current,
          name,
        ),
      );
  }

  /** Where the name comes from a package, or is a global type. */
  private renameExport(old: string, current: string): void {
    const { file, tree } = this;
    const isFree = !isNameUsed(file, current);
    for (const name of identifiersOf(tree).get(old) ?? []) {
      const parent = name.getParent();
      const write = (code: string): void => this.add([replace(file, spanOf(name), code)]);
      if (Node.isImportSpecifier(parent) && packageOf(name) !== undefined && parent.getNameNode() === name) {
        const renamed = isFree && !parent.getAliasNode() ? renameBinding(file, name, current) : undefined;
        this.add(renamed ?? []);
        write(renamed || parent.getAliasNode() ? current : `${current} as ${old}`);
      } else if (Node.isTypeReference(parent) || Node.isExpressionWithTypeArguments(parent)) {
        if (isFree && declarationsOf(name).length === 0) write(current);
      } else if (!isUse(name)) {
        this.note(name, maybeRenamed(old, current));
      }
    }
  }

  private noteDoubtfulNames(): void {
    const { tree } = this;
    for (const name of tree.getImportDeclarations().flatMap((statement) => statement.getNamedImports())) {
      const old = name.getName();
      const isOurs = packageOf(name)?.includes(NAMESPACE) && OLD_TYPE_PREFIX.test(old) && !RENAMED_EXPORTS.has(old);
      if (isOurs)
        this.note(
          name,
          t("{0} is probably {1} now. Check it against the package's types.", old, old.replace(OLD_TYPE_PREFIX, "")),
        );
    }
    const fields = [...RENAMED_WORDS.keys()]
      .flatMap((word) => identifiersOf(tree).get(word) ?? [])
      .filter(
        (name) =>
          !isUse(name) &&
          (Node.isPropertyAccessExpression(name.getParent()) || Node.isBindingElement(name.getParent())),
      );
    for (const word of [...fields, ...tree.getDescendantsOfKind(SyntaxKind.StringLiteral)]) {
      const { text } = word.compilerNode;
      const current = RENAMED_WORDS.get(text);
      if (current !== undefined) this.note(word, maybeRenamed(text, current));
    }
  }

  private renameKey(key: Node, to: string): void {
    this.add([replace(this.file, spanOf(key), isShorthandBinding(key) ? `${to}: ${key.getText()}` : to)]);
  }

  private nameIn(declaration: ts.Declaration): Identifier | undefined {
    const name = ts.getNameOfDeclaration(declaration);
    return name && nodeAt(this.tree, { start: name.getStart(), end: name.end })?.asKind(SyntaxKind.Identifier);
  }

  private add(edits: readonly Edit[]): void {
    for (const edit of edits) this.edits.set(edit.span.start, edit);
  }

  private note(node: Node, message: string): void {
    this.left.push({ file: this.file, span: spanOf(node), message });
  }
}

/** The name after the dot, or the keys of the pattern that `object` is taken apart with. */
function keysReadFrom(object: Node): Node[] {
  const place = outermost(object).getParent();
  if (Node.isPropertyAccessExpression(place)) return [place.getNameNode()];
  if (Node.isQualifiedName(place)) return [place.getRight()];
  const pattern = Node.isVariableDeclaration(place) ? place.getNameNode() : undefined;
  const elements = Node.isObjectBindingPattern(pattern) ? pattern.getElements() : [];
  return elements
    .filter((element) => !element.getDotDotDotToken())
    .map((element) => element.getPropertyNameNode() ?? element.getNameNode());
}

function isApiMember(name: string): boolean {
  return (
    /^define[A-Z]/.test(name) ||
    [RUN_CALLS, NODE_FACTORIES, RENAMED_MEMBERS, REMOVED_MEMBERS].some((names) => names.has(name))
  );
}

function packageOf(imported: Node): string | undefined {
  const specifier = imported.getFirstAncestorByKind(SyntaxKind.ImportDeclaration)?.getModuleSpecifierValue();
  return specifier === undefined || isRelative(specifier) ? undefined : specifier;
}

function maybeRenamed(old: string, current: string): string {
  return t("If this {0} is SteamHarness's, it is now called {1}.", old, current);
}
