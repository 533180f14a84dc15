import { groupBy } from "../base/collections";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { contains } from "../base/span";
import { compareWithTrue } from "../fixes/params";
import { declarationsOf, type DeclaredParam, doubtfulReadsIn, type SharedRead } from "../model/param-uses";
import { takesSeveral } from "../model/params";
import type { Code } from "../syntax/body";
import { exitOf } from "../syntax/control";
import { destinationsOf, truthTestOf } from "../syntax/data-flow";
import { bodySpanAt } from "../syntax/facts";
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
      const examined = uses.filter(({ test }) => !test).map(({ code }) => code);
      for (const { read, code, test } of uses) {
        if (!test || guards(test, examined)) continue;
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
    textOf(object, "type") === "boolean" && !takesSeveral(object);
  return declared.length > 0 && declared.every(isPlain) && !read.readers.some(({ isChanged }) => isChanged);
}

/** Whether the test only asks if a value was given, before the value itself is looked at. */
function guards(test: Code, examined: readonly Code[]): boolean {
  const leaves = test.kind === "choice" && test.arms.some(({ body }) => exitOf(body) !== undefined);
  return examined.some((code) => contains(test, code) || (leaves && code.start > test.end));
}
