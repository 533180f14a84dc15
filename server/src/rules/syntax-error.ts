import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { printable, shortened } from "../base/plain-text";
import { characterAt } from "../base/text-file";
import type { SourceFile } from "../syntax/file";
import type { Rule } from "./rule";

export const syntaxError: Rule = {
  code: "syntax-error",
  severity: "error",
  meansUnchecked: true,
  summary: () => t("A source with a syntax error cannot be loaded, and is checked only as far as it can be read."),

  start: check,
  source: check,
};

/** In an editor, TypeScript marks the syntax of an open file itself. */
function check(file: SourceFile): Problem[] {
  const { brokenAt, syntaxError: cause = "" } = file.facts;
  if (brokenAt === undefined || file.buffer) return [];
  const message = t(
    "There is a syntax error here, so the file may not be read as you mean it: {0}",
    printable(shortened(cause)),
  );
  return [{ span: characterAt(file, brokenAt), message }];
}
