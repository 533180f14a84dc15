import { ts } from "./typescript";

/** Up to this many characters, a tree is cheap to keep, and a new parse is about as quick as one that reuses it. */
const SHORT_LENGTH = 20_000;

/** One text to parse; `fileName` picks the dialect. */
export interface Source {
  readonly fileName: string;
  readonly text: string;
}

interface Parsed {
  readonly source: Source;
  /** The statements and the end of the file, which together cover its text. */
  readonly parts: readonly ts.TextRange[];
  readonly tree: ts.SourceFile | undefined;
  isAskedAgain: boolean;
}

/** Mostly the file that is being edited. More trees would outlive the young generation, and bloat the heap in a scan. */
let last: Parsed | undefined;

export function treeOf(source: Source): ts.SourceFile {
  const isAskedAgain = last?.source === source;
  if (isAskedAgain && last?.tree) {
    last.isAskedAgain = true;
    return last.tree;
  }
  const { reuse, isWorthKeeping } = planFor(source);
  // Reuse alters the old tree, and a new parse should find it collectable.
  last = undefined;
  const tree = parse(source, reuse);
  const parts = [...tree.statements, tree.endOfFileToken].map(({ pos, end }) => ({ pos, end }));
  last = { source, parts, tree: isWorthKeeping ? tree : undefined, isAskedAgain };
  return tree;
}

interface Reuse {
  readonly tree: ts.SourceFile;
  readonly change: ts.TextChangeRange;
}

/** A long tree costs a keystroke a tenth more to keep, so it goes where the last one was neither read again nor reusable. */
function planFor(source: Source): { reuse?: Reuse | undefined; isWorthKeeping: boolean } {
  if (last?.source.fileName !== source.fileName || last.source.text.length <= SHORT_LENGTH)
    return { isWorthKeeping: true };
  const { tree, isAskedAgain } = last;
  const change = smallChangeTo(source.text, last);
  return { reuse: tree && change && { tree, change }, isWorthKeeping: isAskedAgain || change !== undefined };
}

/** The parts that have changed, unless they are much of the text. Inside a huge statement, reuse is slower than a new parse. */
function smallChangeTo(text: string, { source: { text: old }, parts }: Parsed): ts.TextChangeRange | undefined {
  const growth = text.length - old.length;
  const standsAt = ({ pos, end }: ts.TextRange, shift: number): boolean =>
    old.slice(pos, end) === text.slice(pos + shift, end + shift);
  const start = parts.find((part) => !standsAt(part, 0))?.pos ?? old.length;
  // The unchanged head and tail may not overlap, in either text.
  const end = parts.findLast((part) => part.pos + Math.min(growth, 0) < start || !standsAt(part, growth))?.end ?? start;
  const length = end - start;
  return length > old.length / 4 ? undefined : { span: { start, length }, newLength: length + growth };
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
