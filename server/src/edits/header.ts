// What must stay at the top of a file, above any statement that a fix adds.

import { textAt } from "../base/text-file";
import type { SourceFile } from "../syntax/file";
import { proseOf } from "./comments";
import { matchAt, pastTrailingComments } from "./style";

export const BLANK_LINE = /[ \t]*(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n]/y;

const DIRECTIVE = /^(["'])use [\w ]+\1;?$/;
const ABOUT_THE_FILE =
  /^(?:#!|\/\/\/|\/\*!)|@(?:ts-(?:no)?check|jsx|flow|file|module|preserve|generated)|lint-(?:disable|env)(?!-)|licen[cs]e|copyright|spdx|\(c\)|©|版权|许可/i;
const ABOUT_THE_NEXT_LINE = /-next-line|@ts-(?:ignore|expect-error)|prettier-ignore/;

/** Past the shebang, directives, licence and other comments on the whole file; 0 where it has none. */
export function headerEnd(file: SourceFile): number {
  const { statements } = file.facts;
  const first = statements.findIndex((statement) => !DIRECTIVE.test(textAt(file, statement)));
  const directive = statements[first - 1];
  const from = directive ? pastTrailingComments(file, directive.end) : 0;
  const leading = proseOf(file).comments.filter(
    ({ start }) => from <= start && start < (statements[first]?.start ?? 0),
  );

  let end = from;
  let continues = false;
  for (const comment of leading) {
    const text = textAt(file, comment);
    const isLine = text.startsWith("//");
    const standsApart = matchAt(file, BLANK_LINE, comment.end) !== undefined;
    const belongs: boolean =
      !ABOUT_THE_NEXT_LINE.test(text) && (standsApart || ABOUT_THE_FILE.test(text) || (continues && isLine));
    if (belongs) end = comment.end;
    continues = belongs && isLine && !standsApart;
  }
  return end;
}
