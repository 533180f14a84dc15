// Fixes and edits that concern a parameter's name.

import type { Edit, Fix } from "../base/finding";
import { t } from "../base/messages";
import { isBlank, isIdentifier, quoted } from "../base/plain-text";
import { contains } from "../base/span";
import { type Place, textAt } from "../base/text-file";
import { insert, overwrite, replace } from "../edits/edit";
import { appendItem } from "../edits/lists";
import { setFields } from "../edits/members";
import { firstFree, isReserved } from "../edits/naming";
import { literal, literalIn } from "../edits/style";
import { namedNodesOf } from "../model/nodes";
import type { ParamRead } from "../model/param-flow";
import type { Owner } from "../model/param-uses";
import { paramsOf } from "../model/params";
import type { Program } from "../model/program";
import { ENTRYPOINT } from "../sdk/entrypoint";
import type { Code } from "../syntax/body";
import { parentOf } from "../syntax/data-flow";
import { bodySpanAt, foldName } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { fieldOf, type ObjectValue, textOf } from "../syntax/value";

const MOST_CHOICES = 5;

/** Makes a read, or any other string or key that names a parameter, name `to`. */
export function renameMention(
  { file, span, object, shorthand }: Pick<ParamRead, "span" | "object" | "shorthand"> & Place,
  to: string,
): Edit {
  const mark = file.text.charAt(span.start);
  if (/["'`]/.test(mark)) return replace(file, span, literalIn(mark, to));
  const key = isIdentifier(to) ? to : literalIn('"', to);
  if (shorthand) return insert(file, span.start, `${key}: `);
  if (!object || key === to) return replace(file, span, key);
  const dot = file.text.lastIndexOf(".", span.start);
  const start = file.text[dot - 1] === "?" ? dot + 1 : dot;
  return replace(file, { start, end: span.end }, `[${key}]`);
}

/** For `{ topic }` in a pattern: the key and the variable as one. Undefined where the variable cannot take the name. */
export async function renameWithVariable(
  programs: readonly Program[],
  { file, span }: ParamRead,
  to: string,
): Promise<Edit[] | undefined> {
  const { facts } = file;
  const body = bodySpanAt(facts, span.start);
  if (!body || !isIdentifier(to) || isReserved(to)) return undefined;
  const neighbours = facts.declarations.filter((other) => contains(body, other) && other.start !== span.start);
  const isConfusable = [...neighbours, ...programs.flatMap(namedNodesOf)].some(
    ({ name }) => foldName(name) === foldName(to),
  );
  if (isConfusable || facts.readBody(body).scopes.some(({ bindings }) => bindings.has(to))) return undefined;
  const { isReferredTo, renameDeclared } = await import("../edits/rewrites/rename");
  const edits = isReferredTo(file, to, body) ? undefined : renameDeclared(file, span, to);
  return edits?.map((edit) => (edit.span.start === span.start ? replace(file, span, to) : edit));
}

export function respellRead(read: ParamRead, names: readonly string[], isLikely: boolean): Fix[] {
  return names.slice(0, MOST_CHOICES).map((name) => ({
    title: t("Change to {0}", quoted(name)),
    edits: [renameMention(read, name)],
    uncertain: !isLikely,
  }));
}

export function declareParam({ program: { file }, runnable: { object } }: Owner, name: string): Fix[] {
  if (!object || isBlank(name)) return [];
  const code = `{ name: ${literal(file, name)}, flag: ${literal(file, unusedFlag(object, name))}, type: ${literal(file, "string")} }`;
  const list = fieldOf(object, "params");
  const edits =
    list?.kind === "array" && list.items.length > 0
      ? appendItem(file, list, code)
      : setFields(file, object, ENTRYPOINT, { params: `[${code}]` });
  return [{ title: t("Declare the parameter {0}", quoted(name)), edits, uncertain: true }];
}

export function unusedFlag(owner: ObjectValue, name: string): string {
  const taken = paramsOf(owner).fields.flatMap(({ object }) => [textOf(object, "flag"), textOf(object, "shortFlag")]);
  const stem = name
    .trim()
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[\s_]+/g, "-")
    .toLowerCase();
  return firstFree(
    (count) => `--${stem}${count === 1 ? "" : count}`,
    (flag) => taken.includes(flag),
  );
}

/** It changes what the code does, which is its point, so the author picks it. */
export function compareWithTrue(file: SourceFile, value: Code): Fix {
  let whole = value;
  let isNegated = false;
  for (let parent = parentOf(file, whole); parent?.kind === "not"; parent = parentOf(file, whole)) {
    whole = parent;
    isNegated = !isNegated;
  }
  const code = `${textAt(file, value)} ${isNegated ? "!==" : "==="} ${literal(file, "true")}`;
  // An operator or a cast beside it would bind to one side of the comparison alone.
  const [before, after] = [
    file.text.slice(Math.max(0, whole.start - 80), whole.start),
    file.text.slice(whole.end, whole.end + 80),
  ];
  const standsFree =
    /(?:[([,:?]|&&|\|\||=>|[^=!<>]=|\breturn)\s*$/.test(before) && /^\s*(?:[)\]?:,;}]|&&|\|\|)/.test(after);
  return {
    title: t("Compare with {0}", quoted("true")),
    edits: [overwrite(file, whole, standsFree ? code : `(${code})`)],
    uncertain: true,
  };
}
