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
    for (const old of kept.keys()) {
      if (keptLength + source.text.length <= KEPT_LENGTH) break;
      kept.delete(old);
      keptLength -= old.text.length;
    }
    const tree = parse(source);
    keptLength += source.text.length;
    return tree;
  });
}

function parse({ fileName, text }: Source): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  try {
    return ts.createSourceFile(fileName, text, options);
  } catch (overflow) {
    // The parser is a singleton that clears its state only on a normal return.
    ts.createSourceFile(fileName, "", options);
    throw overflow;
  }
}
