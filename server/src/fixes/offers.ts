import { present } from "../base/collections";
import type { Edit, Fix } from "../base/finding";
import type { Finding } from "../base/finding";
import { t } from "../base/messages";
import { pointOf, textAt } from "../base/text-file";
import { insert } from "../edits/edit";
import { indentAt, lineStart, styleOf } from "../edits/style";
import { DISABLE_NEXT_LINE } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";

export async function fixesFor({ autofix, fixes }: Finding): Promise<Fix[]> {
  const sure = autofix?.();
  return sure ? [sure] : [...((await fixes?.()) ?? [])];
}

/** Autofixes change disjoint text and cause no new ones, so one pass is all it takes. */
export function autofixAll(findings: readonly Finding[]): Edit[] {
  return present(findings.map(({ autofix }) => autofix?.())).flatMap(({ edits }) => edits);
}

/** None where the line begins inside a template or a block comment, whose text the directive would become. */
export function silence(file: SourceFile, { rule, span }: Finding): Fix | undefined {
  const before = textAt(file, { start: lineStart(file, span.start), end: span.start });
  if (/`|\$\{|\*\//.test(before.replace(/`[^`]*`|\/\*.*?\*\//g, ""))) return undefined;
  const { line } = pointOf(file, span.start);
  const above = file.facts.directives.find(({ start }) => pointOf(file, start).line === line - 1);
  const comment = `${indentAt(file, span.start)}// ${DISABLE_NEXT_LINE} ${rule.code}${styleOf(file).lineEnd}`;
  return {
    title: t("Silence {0} on this line", rule.code),
    edits: [above ? insert(file, above.end, `, ${rule.code}`) : insert(file, lineStart(file, span.start), comment)],
  };
}
