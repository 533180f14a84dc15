import { isBlank } from "../base/plain-text";
import { dataBehind } from "../edits/constants";
import { groupCode } from "../edits/groups";
import { orderOf } from "../model/groups";
import type { Program } from "../model/program";
import { GROUP } from "../sdk/entrypoint";
import type { SourceFile } from "../syntax/file";
import { membersOf, type Value } from "../syntax/value";

/** A valid inline group that equals `object`, with its constants and spreads written out, if there is one. */
export function spellGroup(program: Program, object: Value, file: SourceFile): string | undefined {
  const fields = new Map(fieldsOf(program, object, file, true));
  if ([...fields].some(([name, value]) => !value || !GROUP.has(name ?? ""))) return undefined;
  const [id, title, written] = [fields.get("id"), fields.get("title"), fields.get("order")];
  const order = written && orderOf(written);
  if (
    id?.kind !== "string" ||
    title?.kind !== "string" ||
    isBlank(id.text) ||
    isBlank(title.text) ||
    (written && order === undefined)
  )
    return undefined;
  return groupCode(program.file, { id: id.text, title: title.text, order });
}

/** What cannot be read has no name or no value. */
function fieldsOf(
  program: Program,
  object: Value,
  file: SourceFile,
  spreads: boolean,
): [string | undefined, Value | undefined][] {
  return membersOf(object).flatMap(({ form, name, value }) => {
    const data = dataBehind(program, { file, value });
    return form === "spread" && spreads && data?.value.kind === "object"
      ? fieldsOf(program, data.value, data.file, false)
      : [[name, data?.value]];
  });
}
