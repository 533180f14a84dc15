// Every fix passes through here on its way to the user, whichever rule made it.

import { present } from "../base/collections";
import type { Edit, Finding, Fix } from "../base/finding";
import { t } from "../base/messages";
import { baseName } from "../base/paths";
import { printable } from "../base/plain-text";
import { byPlace, pointOf, textAt } from "../base/text-file";
import { commentsIn, proseOf } from "../edits/comments";
import { insert } from "../edits/edit";
import { damageOf, isIntact } from "../edits/intact";
import { indentAt, lineStart, styleOf } from "../edits/style";
import { DISABLE_NEXT_LINE } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";

/** The autofix alone where there is one, or else the suggestions. An uncertain autofix is only a suggestion. */
export async function fixesFor(finding: Finding): Promise<Fix[]> {
  const sure = autofixFor(finding);
  if (sure) return [sure];
  if (!isIntact(finding.file)) return [];
  return present([finding.autofix?.(), ...((await finding.fixes?.()) ?? [])]).filter(isSafe);
}

/** Whether an editor may pick it unasked. */
export function isPreferable({ deletes, uncertain }: Fix): boolean {
  return !deletes && !uncertain;
}

/** The autofixes that can be made together. One that overlaps an earlier one waits for the next round. */
export function autofixesFor(findings: readonly Finding[]): Fix[] {
  const all = present(findings.map(autofixFor));
  const edits = all.flatMap((fix) => fix.edits.map((edit) => ({ ...edit, fix }))).toSorted(byPlace);
  const waiting = new Set<Fix>();
  let last: Edit | undefined;
  for (const edit of edits) {
    if (last?.file === edit.file && edit.span.start < last.span.end) waiting.add(edit.fix);
    else last = edit;
  }
  return all.filter((fix) => !waiting.has(fix));
}

/** Why these edits must not be made, if one of their files is damaged. */
export function obstacleTo(edits: readonly Pick<Edit, "file">[]): string | undefined {
  for (const { file } of edits) {
    const damage = damageOf(file);
    if (damage !== undefined) return t("{0} was left as it is: {1}", printable(baseName(file.id)), damage);
  }
  return undefined;
}

/** None where the line begins inside a literal or a block comment, whose text the directive would become. */
export function silence(file: SourceFile, { rule, span }: Finding): Fix | undefined {
  const lineBegins = lineStart(file, span.start);
  const { comments, literals } = proseOf(file);
  const isInText = [...comments, ...literals].some(({ start, end }) => start < lineBegins && lineBegins < end);
  if (isInText || !isIntact(file)) return undefined;
  const { line } = pointOf(file, span.start);
  const above = file.facts.directives.find(({ start }) => pointOf(file, start).line === line - 1);
  const comment = `${indentAt(file, span.start)}// ${DISABLE_NEXT_LINE} ${rule.code}${styleOf(file).lineEnd}`;
  return {
    title: t("Silence {0} on this line", rule.code),
    edits: [above ? insert(file, above.end, `, ${rule.code}`) : insert(file, lineBegins, comment)],
  };
}

function autofixFor({ autofix }: Finding): Fix | undefined {
  const fix = autofix?.();
  return fix && isPreferable(fix) && isSafe(fix) ? fix : undefined;
}

function isSafe({ edits }: Fix): boolean {
  return edits.length > 0 && edits.every(({ file }) => isIntact(file)) && keepsComments(edits);
}

/** A comment that moves may be indented anew. */
function keepsComments(edits: readonly Edit[]): boolean {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const replaced = edits.flatMap(({ file, span }) => commentsIn(file, span).map((comment) => textAt(file, comment)));
  const written = squeezed(edits.map(({ text }) => text).join(""));
  return replaced.every((comment) => written.includes(squeezed(comment)));
}
