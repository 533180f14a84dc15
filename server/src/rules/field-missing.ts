import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { completeEntrypoint, completeExecutor, completeGroup } from "../fixes/complete";
import { changeKey } from "../fixes/corrections";
import { misspeltKey } from "../fixes/faults";
import { isExecutor, type Runnable } from "../model/definitions";
import type { FaultOf } from "../model/fault";
import { LEGACY_FIELDS } from "../sdk/entrypoint";
import { problemFor } from "./faults";
import type { Rule } from "./rule";

export const fieldMissing: Rule = {
  code: "field-missing",
  severity: "error",
  summary: () =>
    t(
      "An executor, an entrypoint and a group each need their required fields, written in place. A spread may supply createInput and nothing else.",
    ),

  fault(fault, owner, program) {
    if (fault.kind !== "missing" || (fault.subject !== "entrypoint" && fault.subject !== "group")) return undefined;
    const { object, shape, name } = fault;
    if (isExecutor(owner) && !owner.list && object.members.some((member) => LEGACY_FIELDS.has(member.name ?? "")))
      return undefined;
    const group = isExecutor(owner) || fault.subject !== "group" ? undefined : owner.group;
    const slip = misspeltKey(object, shape, name);
    return {
      span: group?.member.key ?? owner.call.member,
      message: slip ? problemFor(fault, program.file, program).message : explain(fault, owner),
      fixes() {
        const missing = owner.faults.flatMap((other) =>
          other.kind === "missing" && other.object === object ? [other.name] : [],
        );
        const edits = isExecutor(owner)
          ? completeExecutor(program, owner)
          : group
            ? completeGroup(program, group)
            : completeEntrypoint(program, owner, missing);
        const add = edits.length > 0 ? [{ title: t("Add {0}", listed(missing, quoted)), edits }] : [];
        return [...(slip ? changeKey(program.file, slip, name) : []), ...add];
      },
    };
  },
};

function explain({ object, subject, name }: FaultOf<"missing">, owner: Runnable): string {
  if (isExecutor(owner)) return t("This executor has no {0}. Add it.", quoted(name));
  if (subject === "group") return t("This group has no {0}. Add it.", quoted(name));
  return object.members.some(({ form }) => form === "spread")
    ? t("This entrypoint has no {0}, and SteamHarness does not look into a spread. Write it here.", quoted(name))
    : t("This entrypoint has no {0}. Add it.", quoted(name));
}
