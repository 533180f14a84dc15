import { cached } from "../../base/collections";
import { ts } from "./typescript";

/**
 * Characters of source whose trees are kept, so that bodies are mostly read without a second parse. The last tree is kept
 * whatever its size. More than this would outlive the young generation, and make a large check a tenth slower.
 */
const KEPT_LENGTH = 20_000;

/** One text to parse; `fileName` picks the dialect. */
export interface Source {
  readonly fileName: string;
  readonly text: string;
}

/** The oldest first. */
const kept = new Map<Source, ts.SourceFile>();
let keptLength = 0;

export function treeOf(source: Source): ts.SourceFile {
  return cached(kept, source, () => {
    const reuse = reuseFor(source);
    for (const old of kept.keys()) {
      if (keptLength + source.text.length <= KEPT_LENGTH) break;
      kept.delete(old);
      keptLength -= old.text.length;
    }
    const tree = parse(source, reuse);
    keptLength += source.text.length;
    return tree;
  });
}

interface Reuse {
  readonly tree: ts.SourceFile;
  readonly change: ts.TextChangeRange;
}

/**
 * The change from a kept tree's text, if that text is long and the change touches a small part of its statements. The other
 * statements can then be reused, which alters the old tree: one this long is never kept beside another. Inside one huge
 * statement, reuse is slower than a new parse.
 */
function reuseFor({ fileName, text }: Source): Reuse | undefined {
  const [tree] = kept.values();
  if (tree?.fileName !== fileName || tree.text.length <= KEPT_LENGTH) return undefined;
  const old = tree.text;
  const shared = Math.min(old.length, text.length);
  let [start, tail] = [0, 0];
  while (start < shared && old.charCodeAt(start) === text.charCodeAt(start)) start++;
  while (tail < shared - start && old.charCodeAt(old.length - 1 - tail) === text.charCodeAt(text.length - 1 - tail))
    tail++;
  const touched = tree.statements.filter(({ pos, end }) => end >= start && pos <= old.length - tail);
  if ((touched.at(-1)?.end ?? 0) - (touched[0]?.pos ?? 0) > old.length / 4) return undefined;
  return {
    tree,
    change: { span: { start, length: old.length - tail - start }, newLength: text.length - tail - start },
  };
}

function parse({ fileName, text }: Source, reuse: Reuse | undefined): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  try {
    return reuse ? ts.updateSourceFile(reuse.tree, text, reuse.change) : ts.createSourceFile(fileName, text, options);
  } catch (overflow) {
    // The parser is a singleton that clears its state only on a normal return.
    ts.createSourceFile(fileName, "", options);
    throw overflow;
  }
}
