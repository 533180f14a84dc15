import { groupBy } from "../base/collections";
import type { Edit } from "../base/finding";
import type { Span } from "../base/span";
import { textAt, type TextFile } from "../base/text-file";
import type { Shape } from "../sdk/shape";
import { bare, type Member, memberOf, type ObjectValue, type StringValue, type Value } from "../syntax/value";
import { erase, insert, overwrite, replace } from "./edit";
import { insertInto, removeFrom } from "./lists";
import { literalIn } from "./style";

/** Takes away all of `value` but `kept`, which is by default what its wrappers hold. */
export function unwrapValue(file: TextFile, value: Value, kept: Span = bare(value)): Edit[] {
  const wrappers = [
    { start: value.start, end: kept.start },
    { start: kept.end, end: value.end },
  ];
  return wrappers.filter((span) => span.start < span.end).map((span) => erase(file, span));
}

export function replaceValue(file: TextFile, value: Value, code: string): Edit[] {
  return [...unwrapValue(file, value), overwrite(file, bare(value), code)];
}

export function setValue(file: TextFile, member: Member, code: string): Edit[] {
  const { form, key, value } = member;
  if (form === "shorthand") return [insert(file, key.end, `: ${code}`)];
  if (form === "method" || value.start === key.start) return [overwrite(file, member, `${textAt(file, key)}: ${code}`)];
  return replaceValue(file, value, code);
}

/** Keeps its quotes and wrappers. */
export function setString(file: TextFile, value: StringValue, text: string): Edit {
  return replace(file, bare(value), literalIn(file.text.charAt(bare(value).start), text));
}

export function renameKey(file: TextFile, { form, key, name }: Member, to: string): Edit {
  const mark = file.text.charAt(key.start);
  if (form === "shorthand") return replace(file, key, `${to}: ${name}`);
  return replace(file, key, /["']/.test(mark) ? literalIn(mark, to) : to);
}

export function removeMember(file: TextFile, object: ObjectValue, member: Member): Edit {
  return removeFrom(file, object.members, member);
}

/** Gives each field its code. A new field goes after the one that precedes it in `shape`. */
export function setFields(
  file: TextFile,
  object: ObjectValue,
  shape: Shape,
  fields: Readonly<Record<string, string>>,
): Edit[] {
  const order = [...shape.keys()];
  const anchorOf = ([name]: [string, string]): Member | undefined =>
    order
      .slice(0, order.indexOf(name))
      .map((earlier) => memberOf(object, earlier))
      .findLast((member) => member !== undefined);

  const changed = Object.entries(fields).flatMap(([name, code]) => {
    const member = memberOf(object, name);
    return member ? setValue(file, member, code) : [];
  });
  const missing = Object.entries(fields).filter(([name]) => !memberOf(object, name));
  const list = { span: bare(object), entries: object.members };
  const added = [...groupBy(missing, anchorOf)].flatMap(([anchor, run]) =>
    insertInto(
      file,
      list,
      anchor,
      run.map(([name, code]) => `${name}: ${code}`),
    ),
  );
  return [...changed, ...added];
}
