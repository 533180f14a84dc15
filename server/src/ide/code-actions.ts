import { groupBy } from "../base/collections";
import type { Edit, Finding, Fix } from "../base/finding";
import type { Span } from "../base/span";
import type { TextFile } from "../base/text-file";
import { applyEdits } from "../edits/edit";
import { damageOf, isSource } from "../edits/intact";
import { autofixesFor, fixesFor, isPreferable, silence } from "../fixes/offers";

export interface QuickFix extends Fix {
  /** Several findings may share one fix, as the missing fields of one object do. */
  readonly findings: readonly Finding[];
  readonly preferred: boolean;
}

/** With the whole file selected, the fixes of every finding would cost more than anyone reads. */
const MOST_FINDINGS = 20;

export function overlaps(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export async function quickFixesAt(findings: readonly Finding[], selected: Span): Promise<QuickFix[]> {
  const here = findings.filter(({ span }) => overlaps(span, selected)).slice(0, MOST_FINDINGS);
  const nearby = findings.filter((finding) => !here.includes(finding) && isFixableFrom(finding, selected));
  const fixes = await Promise.all(
    [...here, ...nearby].slice(0, MOST_FINDINGS).map(async (finding) =>
      (await fixesFor(finding)).map((fix, rank) => ({
        fix,
        finding,
        preferred: rank === 0 && isPreferable(fix) && here.includes(finding),
      })),
    ),
  );
  const silences = here.flatMap((finding) => {
    const { file, rule } = finding;
    const fix = isSource(file) && rule.severity === "warning" ? silence(file, finding) : undefined;
    return fix ? [{ fix, finding, preferred: false }] : [];
  });
  const same = groupBy([...fixes.flat(), ...silences], ({ fix }) =>
    JSON.stringify(fix.edits.map(({ file, span, text }) => [file.id, span, text])),
  );
  return [...same.values()].flatMap((offers) =>
    offers
      .slice(0, 1)
      .map(({ fix, preferred }) => ({ ...fix, preferred, findings: offers.map(({ finding }) => finding) })),
  );
}

function isFixableFrom({ file, fixableAtRelated, related = [] }: Finding, selected: Span): boolean {
  return fixableAtRelated === true && related.some((place) => place.file === file && overlaps(place.span, selected));
}

export function fixAllEdits(findings: readonly Finding[]): Edit[] {
  return autofixesFor(findings).flatMap(({ edits }) => edits);
}

export type FixedFile = { readonly file: TextFile } & (
  | { readonly text: string; readonly count: number }
  | { readonly obstacle: string }
);

/** Each file that has an autofix: its new text, or why it must stay as it is. */
export function fixedFiles(findings: readonly Finding[]): FixedFile[] {
  const fixable = findings.filter(({ autofix }) => autofix?.());
  return [...groupBy(fixable, ({ file }) => file)].flatMap(([file, own]): FixedFile[] => {
    const obstacle = damageOf(file);
    if (obstacle !== undefined) return [{ file, obstacle }];
    const fixes = autofixesFor(own).filter(({ edits }) => edits.every((edit) => edit.file === file));
    const text = applyEdits(
      file.text,
      fixes.flatMap(({ edits }) => edits),
    );
    return fixes.length > 0 ? [{ file, text, count: fixes.length }] : [];
  });
}
