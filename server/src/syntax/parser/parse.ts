import type { Facts } from "../facts";
import type { Prose } from "../prose";
import { bodyReader } from "./bodies";
import { readDirectives } from "./directives";
import { FileWalk } from "./file-walk";
import { readModule } from "./module";
import { spanOf } from "./nodes";
import { readProse } from "./prose";
import { type Source, treeOf } from "./trees";
import { ts } from "./typescript";
import { ValueReader } from "./values";

/** The facts of one file; `fileName` picks the dialect. Throws a RangeError where it nests past the limit. */
export function parseFacts(fileName: string, text: string): Facts {
  const { facts, repairs } = readFacts({ fileName, text });
  if (repairs.size === 0) return facts;
  const cuts = [-1, ...[...repairs.keys()].toSorted((a, b) => a - b)];
  const repaired = cuts.map((cut, index) => (repairs.get(cut) ?? "") + text.slice(cut + 1, cuts[index + 1])).join("");
  return { ...readFacts({ fileName, text: repaired }).facts, brokenAt: facts.brokenAt, syntaxError: facts.syntaxError };
}

function readFacts(source: Source): { facts: Facts; repairs: ReadonlyMap<number, string> } {
  const tree = treeOf(source);
  const values = new ValueReader(tree);
  const { topLevel, dynamicLinks, ...found } = new FileWalk(tree, values).run();
  const { links, ...module } = readModule(tree, values, topLevel);
  const error = firstSyntaxError(tree);
  const facts = {
    ...found,
    ...module,
    topLevel,
    links: [...links, ...dynamicLinks],
    readBody: bodyReader(source),
    prose: proseReader(source),
    statements: tree.statements.map((statement) => spanOf(statement, tree)),
    directives: readDirectives(tree),
    brokenAt: error?.start,
    syntaxError: error && ts.flattenDiagnosticMessageText(error.messageText, " "),
  };
  return { facts, repairs: values.repairs };
}

/** The parser leaves its errors on the tree, under a name that is not in its types. */
function firstSyntaxError(
  tree: ts.SourceFile & { readonly parseDiagnostics?: readonly ts.Diagnostic[] },
): ts.Diagnostic | undefined {
  return tree.parseDiagnostics?.[0];
}

/** A function of its own, so that the closure holds no tree. */
function proseReader(source: Source): () => Prose {
  return () => readProse(treeOf(source));
}
