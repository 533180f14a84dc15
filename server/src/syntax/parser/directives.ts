import { type Directive, DISABLE_NEXT_LINE } from "../facts";
import { readProse } from "./prose";
import type { ts } from "./typescript";

const DIRECTIVE = new RegExp(String.raw`^//+[ \t]*${DISABLE_NEXT_LINE}[ \t]+([\w-]+(?:[ \t]*[,，][ \t]*[\w-]+)*)`);

export function readDirectives(tree: ts.SourceFile): Directive[] {
  if (!tree.text.includes(DISABLE_NEXT_LINE)) return [];
  return readProse(tree).comments.flatMap(({ start, end }) => {
    const [comment, codes] = DIRECTIVE.exec(tree.text.slice(start, end)) ?? [];
    return comment && codes ? [{ start, end: start + comment.length, codes: codes.split(/\s*[,，]\s*/) }] : [];
  });
}
