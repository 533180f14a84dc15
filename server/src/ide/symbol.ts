import type { Edit } from "../base/finding";
import { relativePath } from "../base/paths";
import { markdownText, printable, shortened } from "../base/plain-text";
import { type Place, pointOf } from "../base/text-file";
import type { Program } from "../model/program";

/** A name under the cursor that can be followed and renamed. `span` is the name itself, inside any quotes. */
export interface NameSymbol extends Place {
  readonly name: string;
  /** Whether no other file can name it. */
  readonly isLocal?: boolean;
  /** Paragraphs of Markdown. */
  readonly describe: () => string[];
  readonly definitions: () => Place[];
  /** Without the definitions. */
  readonly uses: () => Place[];
  readonly rename: (to: string) => Renaming | Promise<Renaming>;
}

export interface Renaming {
  readonly outcome: Outcome;
  /** What the user is to hear before the edits are made. */
  readonly doubt?: string | undefined;
}

/** The edits, or the reason why there are none. */
export type Outcome = readonly Edit[] | { readonly refusal: string };

export function insideQuotes({ file, span }: Place): Place {
  const { start, end } = span;
  return /["'`]/.test(file.text.charAt(start))
    ? { file, span: { start: start + 1, end: Math.max(start + 1, end - 1) } }
    : { file, span };
}

export function addressOf(program: Program, { file, span }: Place): string {
  return printable(`${relativePath(program.root, file.id)}:${pointOf(file, span.start).line}`);
}

export function plain(text: string): string {
  return markdownText(shortened(text));
}
