import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeKey, changeString, intendedKey, quoteValue, remove } from "../fixes/corrections";
import { type ParamAction, type ParamField, paramsOf } from "../model/params";
import { ACTION_CONDITIONS, FIELD_CONDITIONS, isQuickField, type Need } from "../sdk/param-conditions";
import { ACTION_KINDS, IMAGE } from "../sdk/params";
import type { SourceFile } from "../syntax/file";
import {
  fieldOf,
  hasHiddenMembers,
  isStatic,
  itemsOf,
  type Member,
  memberOf,
  type ObjectValue,
  type Value,
} from "../syntax/value";
import type { Rule } from "./rule";

export const paramInvalid: Rule = {
  code: "param-invalid",
  severity: "error",
  summary: () =>
    t("SteamHarness refuses a parameter or an action whose fields contradict each other or are out of range."),

  *entrypoint({ object }, { file }) {
    const { fields, actions, strayKinds } = paramsOf(object);
    for (const { value, nested } of strayKinds) {
      if (!isStatic(value)) continue;
      const message = nested
        ? t("A field inside an action takes no kind. Remove it.")
        : t(
            "The kind of an action is one of {0}, not {1}. The kinds mode and slash are for bots.",
            listed(ACTION_KINDS.map(quoted)),
            excerpt(file, value),
          );
      yield { span: value, message };
    }
    for (const entry of [...fields, ...actions]) {
      yield* refusedKeys(file, entry.object);
      yield* unmet(file, entry);
    }
  },
};

function refusedKeys(file: SourceFile, object: ObjectValue): Problem[] {
  const problems: Problem[] = [];
  const panel = memberOf(object, "panel");
  if (panel) {
    const message = t("A parameter takes no panel. Put it into the fields of an auxiliary or quick action.");
    problems.push({ span: panel.key, message, fixes: () => [remove(file, object, panel)] });
  }
  const image = fieldOf(object, "image");
  if (image?.kind !== "object") return problems;
  for (const member of image.members) {
    if (member.name === undefined || IMAGE.has(member.name)) continue;
    problems.push({
      span: member.value,
      message: t("An image takes only {0}, not {1}.", listed([...IMAGE.keys()]), quoted(member.name)),
      fixes: () => [...changeKey(file, member, intendedKey(image, member, IMAGE)), remove(file, image, member)],
    });
  }
  return problems;
}

/** One problem for each value at fault, and one for each path that is missing. */
export function unmet(file: SourceFile, entry: ParamField | ParamAction): Iterable<Problem> {
  const conditions = entry.role === "field" ? FIELD_CONDITIONS : ACTION_CONDITIONS;
  const problems = new Map<Value | string, Problem>();
  const blame = (culprit: Value | string, problem: Problem): unknown =>
    problems.has(culprit) || problems.set(culprit, problem);

  for (const { subject, trigger, needs, neverQuick } of conditions) {
    const cause = trigger(entry);
    if (!cause) continue;
    if (neverQuick && isQuickField(entry)) {
      blame(cause, {
        span: cause,
        message: t("A quick action cannot hold {0}. Move it out, or make the action auxiliary.", subject()),
      });
    }
    for (const [path, need] of needs) {
      const dot = path.indexOf(".");
      const owner = dot < 0 ? entry.object : fieldOf(entry.object, path.slice(0, dot));
      if (owner?.kind !== "object") continue;
      const member = memberOf(owner, path.slice(dot + 1));
      if (!member) {
        if (!need.required || hasHiddenMembers(owner)) continue;
        const message = t("In {0}, {1} is missing. It must be {2}.", subject(), quoted(path), need.describe());
        blame(path, { span: dot < 0 ? cause : owner, message });
        continue;
      }
      for (const value of need.ofEachItem ? itemsOf(member.value) : [member.value]) {
        if (!isStatic(value) || need.accepts(value, entry.object)) continue;
        const message = t(
          "In {0}, {1} must be {2}, but is {3}.",
          subject(),
          quoted(path),
          need.describe(),
          excerpt(file, value),
        );
        blame(value, {
          span: value,
          message,
          fixes: () => (need.ofEachItem ? [] : corrections(file, owner, member, need)),
        });
      }
    }
  }
  return problems.values();
}

function corrections(file: SourceFile, owner: ObjectValue, member: Member, { choices = [], required }: Need): Fix[] {
  const { name, value } = member;
  return [
    ...(value.kind === "string" ? changeString(file, value, choices) : []),
    ...(name === "fixedValue" ? quoteValue(file, member) : []),
    ...(required || name === "name" ? [] : [remove(file, owner, member)]),
  ];
}
