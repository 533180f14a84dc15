import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { MAX_NESTING } from "../base/limits";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";

/** Why a record gets no route. Offsets are in the whole file. */
export interface Refusal {
  readonly cause: "file" | "syntax" | "repeated-key" | "not-a-record" | "wrong-type" | "misspelt-key";
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** What to write in its place, where that only respells what is there. */
  readonly replacement?: string | undefined;
}

export function refuseFile(message: string, at = 0): Refusal {
  return { cause: "file", start: at, end: at, message };
}

export function tooDeep(at: number): Refusal {
  return refuseFile(t("The record is nested deeper than the limit of {0} levels.", MAX_NESTING), at);
}

/** `error` is from parsing the part of `text` that starts at `base`. */
export function syntaxError(text: string, base: number, error: ParseError): Refusal {
  const start = base + error.offset;
  const end = start + error.length;
  return {
    cause: "syntax",
    start,
    end,
    message: t("This is not valid JSON: {0}", causeOf(error, text.slice(start, end))),
  };
}

function causeOf({ error }: ParseError, found: string): string {
  if (found === "") return t("the text ends too early. It may have been cut short.");
  if (found.startsWith("```")) return t("it has a Markdown code fence. Remove that line.");
  const code = printParseErrorCode(error);
  if (code === "InvalidSymbol" && /^\s/.test(found)) {
    return t(
      "U+{0} is a space that JSON does not allow. Use a plain one.",
      found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0"),
    );
  }
  if (code === "InvalidSymbol")
    return t(
      "{0} is unexpected. Keys and text need straight double quotes, and punctuation must be ASCII.",
      quoted(found),
    );
  if (code === "UnexpectedEndOfString") return t("a string is not closed on its line.");
  if (code === "UnexpectedEndOfComment") return t("a comment is not closed.");
  if (code === "EndOfFileExpected")
    return t("more follows the record. Put several records in an array, or one on each line of a .jsonl file.");
  if (code === "CommaExpected") return t("a comma is missing before {0}.", quoted(found));
  if (code === "ColonExpected") return t("a colon is missing before {0}.", quoted(found));
  if (code.startsWith("Invalid")) return t("{0} holds a bad escape, digit or control character.", quoted(found));
  return t("{0} is out of place.", quoted(found));
}
