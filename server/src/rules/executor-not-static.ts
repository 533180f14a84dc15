import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { contains } from "../base/span";
import { textAt } from "../base/text-file";
import { inlineCode } from "../fixes/inlining";
import { isBotCall } from "../model/definitions";
import { entriesLeadingTo, executorFileOf } from "../model/entry-code";
import { isRegistering } from "../model/manifest";
import { lacksReadableExecutor, type Program } from "../model/program";
import { NAMESPACE, NAMESPACES } from "../sdk/api";
import { bindingAt, type ForeignCall } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, memberOf } from "../syntax/value";
import type { Rule } from "./rule";

export const executorNotStatic: Rule = {
  code: "executor-not-static",
  severity: "warning",
  summary: () =>
    t(
      "An executor that is not written as an object literal, in a call on steamharness itself, cannot be read without running it. None of it is checked.",
    ),

  *executor({ object, call }, program) {
    if (isBotCall(call)) return;
    if (!object && !lacksReadableExecutor(program)) yield notAnObject(program, call);
    if (program.registered) return;
    const spread = object?.members.find(({ name }) => name === undefined);
    if (spread && !["projectType", "entrypoints", "defaultEntrypoint"].some((name) => memberOf(object, name))) {
      yield {
        span: spread,
        message: t("The fields of this executor are behind a spread, so it cannot be checked. Write them here."),
      };
    }
  },

  *start(file, files) {
    const hidden = file.facts.foreignExecutors.filter((call) => isOnAlias(file, call));
    if (
      hidden.length === 0 ||
      entriesLeadingTo(files, file).some((entry) => isRegistering(entry) && !executorFileOf(files, entry))
    )
      return;
    for (const { callee } of hidden) {
      yield {
        span: callee,
        message: t(
          "{0} is not called on the bare name steamharness, so this executor cannot be checked. Call it on that name.",
          excerpt(file, callee),
        ),
      };
    }
  },
};

export function notAnObject(program: Program, { args: [argument], member }: ApiCall): Problem {
  return {
    span: argument ?? member,
    message: t("This executor is not an object literal, so it cannot be checked. Write its fields here."),
    fixes: () => (argument ? inlineCode(program, argument, ({ kind }) => kind === "object") : []),
  };
}

/** Whether it is the namespace under another name, and not some other object with a method of the same name. */
function isOnAlias(file: SourceFile, { receiver }: ForeignCall): boolean {
  const isNamespace = (code: string): boolean => code.split(/\W+/).some((word) => NAMESPACES.has(word));
  if (receiver.kind !== "name") return isNamespace(textAt(file, receiver));
  const binding = bindingAt(file.facts, receiver.name, receiver.start);
  if (binding?.kind === "import") return NAMESPACES.has(binding.imported) || binding.specifier.includes(NAMESPACE);
  if (!binding || binding.value?.kind === "object") return false;
  // A name that is destructured has no value of its own.
  const origin = binding.value ?? file.facts.statements.find((statement) => contains(statement, binding.span));
  return origin !== undefined && isNamespace(textAt(file, origin));
}
