import { t } from "../base/messages";
import { addString, misspeltKey } from "../fixes/faults";
import { unusedFlag } from "../fixes/params";
import type { Fault } from "../model/fault";
import { memberOf, textOf } from "../syntax/value";
import { problemFor } from "./faults";
import type { Rule } from "./rule";

export const paramsNotStatic: Rule = {
  code: "params-not-static",
  severity: "error",
  summary: () =>
    t(
      "Parameters must be an array literal of object literals, each field with a literal name and flag, since SteamHarness builds its forms without running the file.",
    ),

  fault(fault, owner, program) {
    if (!isAboutForm(fault)) return undefined;
    const { file } = program;
    const problem = problemFor(fault, file, program);
    const name = textOf(fault.object, "name");
    if (fault.kind !== "missing" || fault.name !== "flag" || misspeltKey(fault.object, fault.shape, "flag"))
      return problem;
    // With neither, the name is the one fault.
    if (!memberOf(fault.object, "name")) return undefined;
    return {
      ...problem,
      message: t("This parameter has no flag. Every parameter needs one, a positional too. Add it."),
      fixes: () =>
        name === undefined || !owner.object
          ? []
          : [addString(file, program, fault, "flag", unusedFlag(owner.object, name))],
    };
  },
};

/** Whether it keeps SteamHarness from reading the list, or telling the fields apart. */
export function isAboutForm(fault: Fault): boolean {
  const name = fault.kind === "missing" ? fault.name : fault.kind === "unreadable" ? fault.member.name : undefined;
  return (
    fault.subject === "param" &&
    (name === "name" || name === "flag" || (fault.kind === "unreadable" && (name === "params" || name === "fields")))
  );
}
