import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { chooseString } from "../fixes/corrections";
import { idsOf, isExecutor } from "../model/definitions";
import { problemFor } from "./faults";
import type { Rule } from "./rule";

export const fieldNotStatic: Rule = {
  code: "field-not-static",
  severity: "error",
  summary: () =>
    t(
      "Ids, titles, descriptions, the default and readOnly must be literals, since SteamHarness reads them without running the file.",
    ),

  fault(fault, owner, program) {
    if (fault.kind !== "unreadable" || (fault.subject !== "entrypoint" && fault.subject !== "group")) return undefined;
    const { member, field, value } = fault;
    // A group, its order and its stray members have rules of their own.
    const isStray = !isExecutor(owner) && owner.group?.strays.includes(member);
    if (isStray || (field.type !== "string" && field.type !== "boolean")) return undefined;
    const problem = problemFor(fault, program.file, program);
    if (field.type === "boolean") return problem;
    const name = quoted(member.name ?? "");
    return {
      ...problem,
      message:
        value.kind === "dynamic" && value.form === "absent"
          ? t("{0} has no value. Write a string in quotes.", name)
          : t(
              "{0} must be a string literal, but is {1}. Write the text here, in quotes.",
              name,
              excerpt(program.file, value),
            ),
      ...(isExecutor(owner) && { fixes: () => chooseString(program.file, member, idsOf(owner)) }),
    };
  },
};
