// How the text of a completion fits in with what is typed so far.

import type { Edit } from "../base/finding";
import type { Span } from "../base/span";
import { textAt } from "../base/text-file";
import { commentAt } from "../edits/comments";
import { matchAt, startsLine } from "../edits/style";
import type { SourceFile } from "../syntax/file";
import { bare, type Value } from "../syntax/value";
import type { Site } from "./site";

export interface Completion {
  readonly kind: "field" | "value" | "group" | "project" | "snippet";
  readonly label: string;
  readonly detail?: string | undefined;
  readonly documentation?: string | undefined;
  /** What is replaced. It lies on the cursor's line. */
  readonly span: Span;
  /** In snippet syntax. */
  readonly snippet: string;
  /** What the typed text is matched against, where that is not the label. */
  readonly filter?: string | undefined;
  /** An import or a comma. Nothing after the cursor is edited apart, since the user types on while the list is open. */
  readonly edits?: readonly Edit[];
  /** Whether there is more to pick where it leaves the cursor. */
  readonly opensList?: boolean;
}

/** What a completion replaces. It stays on the cursor's line. */
export function typedSpan(site: Site): Span {
  const { offset, program } = site;
  const typed = site.at === "key" ? site.member?.key : site.value && bare(site.value);
  const { start, end } = typed ?? { start: offset, end: offset };
  const isOpenString = site.at !== "key" && site.value?.kind === "string" && !isClosed(program.file, site.value);
  const runsOn = isOpenString || /[\r\n]/.test(program.file.text.slice(start, end));
  return { start: Math.min(start, offset), end: runsOn ? offset : Math.max(end, offset) };
}

/** A string with no closing quote takes in the rest of its line, or all up to the quote that opens the next one. */
export function isClosed(file: SourceFile, string: Value): boolean {
  const code = textAt(file, bare(string));
  const endsWell = matchAt(file, /[\s,;/!)\]}]|$/y, bare(string).end) !== undefined;
  return code.length > 1 && code.endsWith(code.charAt(0)) && endsWell;
}

/** A field ends with a comma where it has a line of its own, or another follows. */
export function commaAfter(site: Site): string {
  const next = nextCharacter(site);
  if (site.at === "item" || next === ",") return "";
  if (site.at === "value" && site.value?.unwrapped) return "";
  const { file } = site.program;
  const endsLine = matchAt(file, /[ \t]*[\r\n/]/y, typedSpan(site).end) !== undefined;
  return next !== "}" || (endsLine && startsLine(file, site.member?.start ?? site.offset)) ? "," : "";
}

/** The first character of code after what is replaced. */
export function nextCharacter(site: Site): string {
  const { file } = site.program;
  for (let at = typedSpan(site).end; ;) {
    at += matchAt(file, /\s*/y, at)?.length ?? 0;
    const comment = commentAt(file, at);
    if (!comment) return file.text.charAt(at);
    at = comment.end;
  }
}

/** Editors rank by how early the typed text matches, so a call's namespace counts only once it is being typed. */
export function filterFor(callee: string, typed: string): string | undefined {
  return typed.includes(".") || (typed !== "" && callee.startsWith(typed)) ? callee : undefined;
}

export function escaped(code: string): string {
  return code.replace(/[$}\\]/g, "\\$&");
}

export function withoutPlaceholders(snippet: string): string {
  return snippet.replace(
    /\\(.)|\$\d+|\$\{\d+:([^}]*)\}|\$\{\d+\|([^,|]*)[^}]*\}/g,
    (_, character?: string, text?: string, choice?: string) => character ?? text ?? choice ?? "",
  );
}
