import { printable, shortened } from "./plain-text";
import type { Span } from "./span";
import { textAt, type TextFile } from "./text-file";

/** Code as a message shows it: on one line, and not too long. */
export function excerpt(file: TextFile, { start, end }: Span): string {
  const code = textAt(file, { start, end: Math.min(end, start + 400) });
  return printable(shortened(code.replace(/\s+/g, " ")));
}
