import { present } from "../base/collections";
import { t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { evaluate, valueOf } from "../resolve/constants";
import { LLM_TOOL_NAME } from "../sdk/bot";
import { itemsOf, memberOf, stringOf } from "../syntax/value";
import { isRefusalOf, notConstant, problemFor } from "./faults";
import type { Rule } from "./rule";

export const toolInvalid: Rule = {
  code: "tool-invalid",
  severity: "error",
  summary: () =>
    t(
      "A tool's approvalMode is always or plan, written in place. The tools of an llm bot are constant, with names that a model can call.",
    ),

  fault: (fault, _, program) => (isRefusalOf("tool", fault) ? problemFor(fault, program.file, program) : undefined),

  *executor({ object, data, faults }, { file }) {
    const member = data.engine === "llm" ? memberOf(object, "tools") : undefined;
    if (!member || faults.some((fault) => isRefusalOf("tool", fault))) return;
    yield* notConstant(file, member);
    const list = valueOf(evaluate(file, member.value));
    if (list && list.kind !== "array")
      yield { span: member.value, message: t("The tools of an llm bot must be a list.") };
    for (const name of present(itemsOf(list).map((tool) => stringOf(tool, "name")))) {
      if (isBlank(name.text) || LLM_TOOL_NAME.accepts(name.text.trim(), data)) continue;
      yield {
        span: name,
        message: t("A model cannot call a tool named {0}. Use {1}.", quoted(name.text), LLM_TOOL_NAME.describe()),
      };
    }
  },
};
