import { memoized } from "../base/collections";
import type { Span } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";
import { isEntrypointCall, isExecutorCall } from "../model/definitions";
import type { SourceFile } from "../syntax/file";
import { bare, membersOf } from "../syntax/value";
import { commentAt } from "./comments";

/** Generated code: either with `\n` and a `\t` for each level, or laid out by its maker for a given indentation. */
export type Code = string | ((indent: string) => string);

export const styleOf = memoized(({ text }: TextFile) => ({
  lineEnd: /\r\n|\n|\r/.exec(text)?.[0] ?? "\n",
  indentUnit: /^[ \t]+(?=[^\s*])/m.exec(text)?.[0] ?? "  ",
}));

/** The quote that the executor uses, which is the code that gets edited. */
const quoteOf = memoized(({ text, facts }: SourceFile): { mark: string } => {
  for (const call of facts.calls.filter((other) => isExecutorCall(other) || isEntrypointCall(other))) {
    const quoted = membersOf(call.args[0]).find(
      ({ value }) => value.kind === "string" && text[bare(value).start] !== "`",
    );
    if (quoted) return { mark: text.charAt(bare(quoted.value).start) };
  }
  return { mark: '"' };
});

export function literal(file: SourceFile, text: string): string {
  return literalIn(quoteOf(file).mark, text);
}

export function literalIn(mark: string, text: string): string {
  const json = JSON.stringify(text);
  if (mark === '"') return json;
  const special = mark === "`" ? /`|\$(?=\{)/g : /'/g;
  return mark + json.slice(1, -1).replaceAll('\\"', '"').replace(special, "\\$&") + mark;
}

export function semicolonOf({ text, facts }: SourceFile): string {
  return facts.statements.some(({ end }) => text[end - 1] === ";") ? ";" : "";
}

export function layOut(file: TextFile, code: Code, indent: string): string {
  if (typeof code !== "string") return code(indent);
  const { lineEnd, indentUnit } = styleOf(file);
  return code.replaceAll("\t", indentUnit).replaceAll("\n", lineEnd + indent);
}

export function lineStart({ text }: TextFile, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

export function indentAt(file: TextFile, offset: number): string {
  return matchAt(file, /[ \t]*/y, lineStart(file, offset)) ?? "";
}

export function startsLine(file: TextFile, offset: number): boolean {
  return lineStart(file, offset) + indentAt(file, offset).length === offset;
}

export function endsLine(file: TextFile, offset: number): boolean {
  return matchAt(file, /[ \t]*[\r\n]/y, offset) !== undefined;
}

/** The end of the line, if only comments stand between it and `offset`; else `offset`. */
export function pastTrailingComments(file: TextFile, offset: number): number {
  for (let at = offset; ;) {
    at += matchAt(file, /[ \t]*/y, at)?.length ?? 0;
    const comment = commentAt(file, at);
    if (!comment) return at === file.text.length || endsLine(file, at) ? at : offset;
    if (/[\r\n]/.test(textAt(file, comment))) return offset;
    at = comment.end;
  }
}

/** Widens a span to its lines where nothing else stands on them. */
export function withOwnLines(file: TextFile, span: Span): Span | undefined {
  const rest = matchAt(file, /[ \t]*(?:\r\n|\n|\r)/y, span.end);
  if (rest === undefined || !startsLine(file, span.start)) return undefined;
  return { start: lineStart(file, span.start), end: span.end + rest.length };
}

export function matchAt({ text }: TextFile, sticky: RegExp, offset: number): string | undefined {
  sticky.lastIndex = offset;
  return sticky.exec(text)?.[0];
}
