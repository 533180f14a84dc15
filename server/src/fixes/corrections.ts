// The small fixes that several rules offer.

import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { nearestFirst, nearMiss } from "../base/spelling";
import type { TextFile } from "../base/text-file";
import { removeMember, renameKey, setString, setValue } from "../edits/members";
import { literal } from "../edits/style";
import type { Shape } from "../sdk/shape";
import type { SourceFile } from "../syntax/file";
import {
  isStatic,
  itemsOf,
  type Member,
  memberOf,
  membersOf,
  type ObjectValue,
  type StringValue,
  toJson,
  type Value,
} from "../syntax/value";

const MOST_CHOICES = 20;

/** The absent field that an unknown key was likely meant to be. */
export function intendedKey(object: ObjectValue, { name = "" }: Member, shape: Shape): string | undefined {
  const absent = [...shape.keys()].filter((key) => !memberOf(object, key));
  const synonyms = name === "title" ? ["label"] : name === "label" || name === "name" ? ["title"] : [];
  return nearMiss(name, absent) ?? synonyms.find((key) => absent.includes(key));
}

export function didYouMean(key: string | undefined, otherwise: string): string {
  return key === undefined ? otherwise : t("Did you mean {0}?", quoted(key));
}

export function changeKey(file: TextFile, member: Member, to: string | undefined): Fix[] {
  return to === undefined ? [] : [{ title: t("Change to {0}", quoted(to)), edits: [renameKey(file, member, to)] }];
}

export function changeString(file: TextFile, value: StringValue, choices: readonly string[]): Fix[] {
  return nearestFirst(value.text, choices)
    .slice(0, MOST_CHOICES)
    .map((choice) => ({ title: t("Change to {0}", quoted(choice)), edits: [setString(file, value, choice)] }));
}

/** For a value that is no string yet. */
export function chooseString(file: SourceFile, member: Member, choices: readonly string[]): Fix[] {
  return nearestFirst(excerpt(file, member.value), choices)
    .slice(0, MOST_CHOICES)
    .flatMap((choice) => changeValue(file, member, literal(file, choice), quoted(choice)));
}

/** Never in place of code. In place of a name, whose value may be another, it is a guess. */
export function changeValue(file: TextFile, member: Member, code: string, shown = code): Fix[] {
  const { value } = member;
  if (holdsCode(value)) return [];
  return [{ title: t("Change to {0}", shown), edits: setValue(file, member, code), uncertain: !isStatic(value) }];
}

/** Whether it is more than literals, names and their properties. */
export function holdsCode(value: Value): boolean {
  if (value.kind === "dynamic") return value.form !== "absent" && value.property === undefined;
  const parts = [...itemsOf(value), ...membersOf(value).map((member) => member.value)];
  return value.kind === "api" || parts.some(holdsCode);
}

export function remove(file: TextFile, object: ObjectValue, member: Member): Fix {
  return {
    title: t("Remove {0}", excerpt(file, member.key)),
    edits: [removeMember(file, object, member)],
    deletes: true,
  };
}

/** Turns `5`, `true` or `["a"]` into the string that stands for it. */
export function quoteValue(file: SourceFile, member: Member): Fix[] {
  const { value } = member;
  const isPlain =
    value.kind === "number" ||
    value.kind === "boolean" ||
    (value.kind === "array" && value.items.every(({ kind }) => kind === "string"));
  return isPlain ? changeValue(file, member, literal(file, JSON.stringify(toJson(value)))) : [];
}
