// Words a departure from a shape, for the rules that have nothing of their own to say of it.

import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { Span } from "../base/span";
import type { TextFile } from "../base/text-file";
import { didYouMean, intendedKey } from "../fixes/corrections";
import { fixesForFault, misspeltKey } from "../fixes/faults";
import { type Fault, isRefusal } from "../model/fault";
import type { Program } from "../model/program";
import { evaluate } from "../resolve/constants";
import { type Field, kindOf, type Subject } from "../sdk/shape";
import type { SourceFile } from "../syntax/file";
import { isStatic, type Member, type Value } from "../syntax/value";

/** Whether SteamHarness refuses it, and it is more than a matter of wrappers and quotes, which `indirect-form` has. */
export function isRefusalOf(subject: Subject, fault: Fault): boolean {
  return fault.subject === subject && isRefusal(fault) && fault.kind !== "wrapped" && fault.kind !== "quoted";
}

/** Without a `program`, the file is JSON. */
export function problemFor(fault: Fault, file: TextFile, program?: Program): Problem {
  return {
    span: fault.span,
    message: messageFor(fault, file, program === undefined),
    related: fault.kind === "repeat" ? [{ file, span: fault.first, message: t("First used here.") }] : undefined,
    ...fixesForFault(fault, file, program),
  };
}

function messageFor(fault: Fault, file: TextFile, isJson: boolean): string {
  const { object, shape } = fault;
  const code = excerpt(file, fault.span);
  const key = quoted(fault.kind === "missing" ? fault.name : (fault.member?.name ?? ""));
  switch (fault.kind) {
    case "missing": {
      const slip = misspeltKey(object, shape, fault.name)?.name;
      if (slip !== undefined) return t("{0} is missing. Is {1} a misspelling of it?", key, quoted(slip));
      const need = fault.need ?? shape.get(fault.name)?.needs?.[0];
      return need
        ? t("In {0}, {1} is missing. It must be {2}.", fault.noun(), key, need.describe())
        : t("In {0}, {1} is missing. Add it.", fault.noun(), key);
    }
    case "unreadable":
    case "dropped":
    case "wrapped":
    case "quoted": {
      const wanted = "field" in fault ? literalFor(fault.field) : "";
      const isItem = "field" in fault && fault.field.type !== shape.get(fault.member.name ?? "")?.type;
      const subject = isItem ? t("each item of {0}", key) : key;
      return isJson || isStatic(fault.value)
        ? t("In {0}, {1} must be {2}, but is {3}.", shape.noun(), subject, wanted, code)
        : t(
            "In {0}, {1} must be {2} written in place, but is {3}. Write the value here.",
            shape.noun(),
            subject,
            wanted,
            code,
          );
    }
    case "not-constant":
      return constantMessage(shape.noun(), key, code);
    case "unmet": {
      const { member, need, noun, value } = fault;
      if (!member) return t("This is {0}, which must be {1}.", noun(), need.describe());
      const subject = shape.get(member.name ?? "")?.eachNeeds?.includes(need) ? t("each item of {0}", key) : key;
      return t("In {0}, {1} must be {2}, but is {3}.", noun(), subject, need.describe(), excerpt(file, value));
    }
    case "repeat":
      return t("{0} stands twice in {1}. Remove or change one.", code, key);
    case "unknown-key": {
      const known = [...shape].flatMap(([name, { unwanted }]) => (unwanted ? [] : [name]));
      const advice = didYouMean(intendedKey(object, fault.member, shape), t("Use only {0}.", listed(known)));
      return t("In {0} there is no key {1}. {2}", shape.noun(), key, advice);
    }
    case "spread":
      return t("In {0} there may be no spread or computed key. Write each key here.", shape.noun());
    case "refused":
      return fault.member ? t("{0} Remove {1}.", fault.why(), key) : fault.why();
  }
}

function literalFor(field: Field): string {
  const kinds = {
    string: t("a string"),
    number: t("a number"),
    boolean: t("true or false"),
    array: t("a list"),
    object: t("an object"),
  };
  const kind = kindOf(field);
  return kind ? kinds[kind] : t("a literal");
}

/** For a member of a bot that SteamHarness both reads as it is written, and evaluates. */
export function notConstant(file: SourceFile, { name = "", value }: Member): Problem[] {
  const result = evaluate(file, value);
  return "culprit" in result
    ? [{ span: result.culprit, message: constantMessage(t("a bot"), quoted(name), excerpt(file, result.culprit)) }]
    : [];
}

function constantMessage(noun: string, key: string, code: string): string {
  return t(
    "In {0}, {1} must be constant, but holds {2}. Use literals, constants from further up in this file, and [ … ].join() for long text. A negative number is not constant.",
    noun,
    key,
    code,
  );
}

export function openingOf({ start }: Value): Span {
  return { start, end: start + 1 };
}
