import type { Edit, Fix, Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { Span } from "../base/span";
import { completeEntrypoint, completeExecutor, completeGroup } from "../fixes/complete";
import { changeKey, intendedKey } from "../fixes/corrections";
import type { Program } from "../model/program";
import { ENTRYPOINT, EXECUTOR, GROUP, LEGACY_FIELDS } from "../sdk/entrypoint";
import { requiredFields, type Shape } from "../sdk/shape";
import { hasHiddenMembers, memberOf, type ObjectValue } from "../syntax/value";
import type { Rule } from "./rule";

export const fieldMissing: Rule = {
  code: "field-missing",
  severity: "error",
  summary: () =>
    t(
      "An executor, an entrypoint and a group each need their required fields, written in place. A spread may supply createInput and nothing else.",
    ),

  *executor(executor, program) {
    const { object, kind, list, call } = executor;
    if (!object || kind !== "workflow") return;
    if (!list && object.members.some(({ name = "" }) => LEGACY_FIELDS.has(name))) return;
    const owner = { object, shape: EXECUTOR, span: call.member };
    const message = (name: string): string => t("This executor has no {0}. Add it.", quoted(name));
    yield* report(program, owner, missingFrom(object, EXECUTOR), message, () => completeExecutor(program, executor));
  },

  *entrypoint(entrypoint, program) {
    const { object, call, group } = entrypoint;
    const spread = object.members.some(({ form }) => form === "spread");
    const missing = missingFrom(object, ENTRYPOINT).filter((name) => !(spread && name === "createInput"));
    const message = (name: string): string =>
      spread
        ? t("This entrypoint has no {0}, and SteamHarness does not look into a spread. Write it here.", quoted(name))
        : t("This entrypoint has no {0}. Add it.", quoted(name));
    yield* report(program, { object, shape: ENTRYPOINT, span: call.member }, missing, message, () =>
      completeEntrypoint(program, entrypoint, missing),
    );

    if (!group || hasHiddenMembers(group.object)) return;
    const owner = { object: group.object, shape: GROUP, span: group.member.key };
    const ofGroup = (name: string): string => t("This group has no {0}. Add it.", quoted(name));
    yield* report(program, owner, missingFrom(group.object, GROUP), ofGroup, () => completeGroup(program, group));
  },
};

/** Where an object is not closed, its other fields may only have been cut off by a syntax error. */
function missingFrom(object: ObjectValue, shape: Shape): string[] {
  return requiredFields(shape).filter((name) => object.closed && !memberOf(object, name));
}

function report(
  { file }: Program,
  { object, shape, span }: { object: ObjectValue; shape: Shape; span: Span },
  missing: readonly string[],
  message: (name: string) => string,
  complete: () => Edit[],
): Problem[] {
  return missing.map((name) => {
    const misspelt = object.members.find(
      (member) => !shape.has(member.name ?? "") && intendedKey(object, member, shape) === name,
    );
    const fixes = (): Fix[] => {
      const edits = complete();
      const add = edits.length > 0 ? [{ title: t("Add {0}", listed(missing.map(quoted))), edits }] : [];
      return [...(misspelt ? changeKey(file, misspelt, name) : []), ...add];
    };
    const slip =
      misspelt && t("{0} is missing. Is {1} a misspelling of it?", quoted(name), quoted(misspelt.name ?? ""));
    return { span, message: slip ?? message(name), fixes };
  });
}
