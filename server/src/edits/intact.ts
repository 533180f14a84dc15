import { memoized } from "../base/collections";
import { t } from "../base/messages";
import type { TextFile } from "../base/text-file";
import type { SourceFile } from "../syntax/file";

export function isSource(file: TextFile): file is SourceFile {
  return "facts" in file;
}

/** Decoders put U+FFFD where they could not read the bytes. */
const decodingOf = memoized(({ text }: TextFile) => ({ failed: text.includes("\uFFFD") }));

/** Why no fix may read from or write to a file, if there is a reason. What it seems to say may not be what it says. */
export function damageOf(file: TextFile): string | undefined {
  if (decodingOf(file).failed) return t("some of its text is not UTF-8. Save it in that encoding first.");
  const brokenAt = isSource(file) ? file.facts.brokenAt : "brokenAt" in file ? file.brokenAt : undefined;
  return brokenAt === undefined ? undefined : t("it has a syntax error. Correct that first.");
}

export function isIntact(file: TextFile): boolean {
  return damageOf(file) === undefined;
}
