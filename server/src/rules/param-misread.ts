import { groupBy } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { contains } from "../base/span";
import { textAt } from "../base/text-file";
import { compareWithTrue } from "../fixes/params";
import { declarationsOf, type DeclaredParam, doubtfulReadsIn, type SharedRead } from "../model/param-uses";
import { takesSeveral } from "../model/params";
import { type Code, partsOf } from "../syntax/body";
import { conditionAround, destinationsOf, parentOf, truthTestOf } from "../syntax/data-flow";
import { bodySpanAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { textOf } from "../syntax/value";
import type { Rule } from "./rule";

export const paramMisread: Rule = {
  code: "param-misread",
  severity: "warning",
  summary: () =>
    t(
      "The value of a boolean parameter is a string, and the string false counts as true. Compare it with the string true.",
    ),

  *program(program) {
    const booleans = doubtfulReadsIn(program).filter((read) => read.values.length > 0 && isBoolean(read));
    for (const reads of groupBy(
      booleans,
      ({ file, span, name }) => `${name} ${file.id} ${bodySpanAt(file.facts, span.start)?.start}`,
    ).values()) {
      const uses = reads.flatMap((read) =>
        read.values
          .flatMap((value) => destinationsOf(read.file, value))
          .map((code) => ({ read, code, test: truthTestOf(read.file, code) })),
      );
      const examined = uses.flatMap(({ read, code, test }) => (test ? [] : (examinationOf(read.file, code) ?? [])));
      // Code that compares it with "false" knows what it holds.
      if (examined.some((code) => partsOf(code).some((part) => part.kind === "text" && part.text === "false")))
        continue;
      for (const { read, code, test } of uses) {
        if (!test || asksIfGiven(read.file, code, test, examined)) continue;
        yield {
          file: read.file,
          span: code,
          message: t(
            "The value of {0} is a string, and {1} counts as true. Compare it with {2}.",
            quoted(read.name),
            quoted("false"),
            quoted("true"),
          ),
          fixes: () => [compareWithTrue(read.file, code)],
        };
      }
    }
  },
};

function isBoolean(read: SharedRead): boolean {
  const declared = declarationsOf(read);
  const isPlain = ({ field: { object } }: DeclaredParam): boolean =>
    textOf(object, "type") === "boolean" && !takesSeveral(object) && textOf(object, "fixedValue") !== "true";
  return declared.length > 0 && declared.every(isPlain) && !read.readers.some(({ isChanged }) => isChanged);
}

/** The comparison, `switch` or call that looks at the text itself, as in `value.trim()` or `parse(value)`. */
function examinationOf(file: SourceFile, code: Code): Code | undefined {
  const parent = parentOf(file, conditionAround(file, code));
  const isLogged = parent?.kind === "call" && textAt(file, parent.callee).startsWith("console.");
  return parent && ["comparison", "choice", "read", "call"].includes(parent.kind) && !isLogged ? parent : undefined;
}

/** Whether the test only asks if a value was given, beside or before a look at the value itself. */
function asksIfGiven(file: SourceFile, code: Code, test: Code, examined: readonly Code[]): boolean {
  const whole = conditionAround(file, test);
  const isOfAbsence = test.kind === "choice" && parentOf(file, code)?.kind === "not";
  return examined.some((other) => contains(whole, other) || (isOfAbsence && other.start > test.end));
}
