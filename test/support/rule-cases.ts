import { expect, test } from "vitest";
import { groupBy } from "../../server/src/base/collections";
import type { Edit } from "../../server/src/base/finding";
import { applyEdits, insert } from "../../server/src/edits/edit";
import { lineStart } from "../../server/src/edits/style";
import { fixesFor } from "../../server/src/fixes/offers";
import { asFiles, checked, mapFiles, type Sources, syntaxErrors } from "./engine";

const MARKS = /⟦(?:[a-z-]+:: )?|⟧/g;
const toCrlf = (text: string) => text.replaceAll("\n", "\r\n");

/** `⟦text⟧` marks each place where `code` is expected, and `⟦other:: text⟧` another code. Nothing else may be reported. */
export function reports(code: string, cases: Record<string, Sources | [Sources, message: string]>) {
  test.each(Object.entries(cases))("%s", async (_, given) => {
    const [sources, message = ""] = Array.isArray(given) ? given : [given];
    for (const save of [(text: string) => text, toCrlf]) {
      const marked = mapFiles(sources, save);
      const plain = mapFiles(marked, (text) => text.replace(MARKS, ""));
      // SteamHarness refuses a manifest with a byte-order mark.
      const saved = mapFiles(plain, (text, name) =>
        save === toCrlf && !name.endsWith("steamharness.json") ? `\uFEFF${text}` : text,
      );
      const { findings: all, nameOf } = await checked(saved);
      // Half-typed code is marked as an editor would show it.
      const findings = all.filter(({ rule }) => rule.code !== "syntax-error" || code === rule.code);
      const marks = findings.flatMap(({ file, span, rule }) => [
        insert(file, span.start, rule.code === code ? "⟦" : `⟦${rule.code}:: `),
        insert(file, span.end, "⟧"),
      ]);
      expect(edited(plain, marks, nameOf)).toEqual(marked);
      expect(findings.map((finding) => finding.message).join("\n")).toContain(message);
    }
  });
}

/**
 * Applies the fix with this title to the first finding of `code`. Each case is the source, the title, and text that the
 * result must hold. It runs with LF, with CRLF, and with Chinese text and an emoji earlier on the finding's line.
 */
export function fixes(code: string, cases: Record<string, [Sources, title: string, result: string]>) {
  test.each(Object.entries(cases))("fix: %s", async (_, [sources, title, result]) => {
    const { after, finding, nameOf } = await applyFix(asFiles(sources), code, title);
    expect(Object.values(after).join("\n")).toContain(result);

    const crlf = await applyFix(mapFiles(sources, toCrlf), code, title);
    expect(crlf.after).toEqual(mapFiles(after, toCrlf));

    const comment = insert(finding.file, lineStart(finding.file, finding.span.start), "/* 中文😀 */");
    if (!finding.file.id.endsWith(".json")) await applyFix(edited(asFiles(sources), [comment], nameOf), code, title);
  });
}

export async function fixTitles(sources: Sources, code: string) {
  const finding = (await checked(sources)).findings.find(({ rule }) => rule.code === code);
  expect(finding).toBeDefined();
  return (finding ? await fixesFor(finding) : []).map(({ title }) => title);
}

export function edited(files: Record<string, string>, edits: readonly Edit[], nameOf: (id: string) => string) {
  const byName = groupBy(edits, ({ file }) => nameOf(file.id));
  return mapFiles(files, (text, name) => applyEdits(text, byName.get(name) ?? []));
}

async function applyFix(files: Record<string, string>, code: string, title: string) {
  const { findings, nameOf } = await checked(files);
  const finding = findings.find(({ rule }) => rule.code === code);
  if (!finding) throw new Error(`No ${code} was reported.`);
  const offered = await fixesFor(finding);
  expect(offered.map((fix) => fix.title)).toContain(title);
  const after = edited(files, offered.find((fix) => fix.title === title)?.edits ?? [], nameOf);

  const remaining = (await checked(after)).findings;
  const count = (all: typeof findings, counted: string) => all.filter(({ rule }) => rule.code === counted).length;
  expect(count(remaining, code)).toBeLessThan(count(findings, code));
  expect(
    remaining
      .filter(({ rule }) => count(remaining, rule.code) > count(findings, rule.code))
      .map(({ message }) => message),
  ).toEqual([]);
  for (const [name, text] of Object.entries(after)) {
    expect(name.endsWith(".json") ? [] : syntaxErrors(text)).toEqual([]);
    for (const comment of files[name]?.match(/\/\*.*?\*\/|\/\/ .*/g) ?? []) expect(text).toContain(comment);
  }
  return { after, finding, nameOf };
}
