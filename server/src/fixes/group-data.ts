import { present } from "../base/collections";
import { isBlank } from "../base/plain-text";
import { type Data, dataBehind } from "../edits/constants";
import { groupCode } from "../edits/groups";
import { orderOf } from "../model/inline-group";
import type { Program } from "../model/program";
import { GROUP } from "../sdk/entrypoint";
import { membersOf, type Value } from "../syntax/value";
import { staysAsWritten } from "./inlining";

/** A valid inline group that equals `value`, with its constants and spreads written out, if there is one. */
export async function spellGroup(program: Program, value: Value): Promise<string | undefined> {
  const group = dataBehind(program, { file: program.file, value });
  const written = group ? fieldsOf(program, group, true) : [];
  if (!group || written.some(({ name, data }) => !data || !GROUP.has(name ?? ""))) return undefined;
  const fields = new Map(written.map(({ name, data }) => [name, data?.value]));
  const [id, title, ordered] = [fields.get("id"), fields.get("title"), fields.get("order")];
  const order = ordered && orderOf(ordered);
  if (id?.kind !== "string" || title?.kind !== "string" || isBlank(id.text) || isBlank(title.text)) return undefined;
  if (ordered && order === undefined) return undefined;
  const holds = await staysAsWritten(program, present(written.map(({ data }) => data)));
  return holds ? groupCode(program.file, { id: id.text, title: title.text, order }) : undefined;
}

/** What cannot be read has no name or no data. */
function fieldsOf(
  program: Program,
  { file, value: object, holders }: Data,
  spreads: boolean,
): { name: string | undefined; data: Data | undefined }[] {
  return membersOf(object).flatMap(({ form, name, value }) => {
    const own = dataBehind(program, { file, value });
    const data = own && { ...own, holders: [...holders, ...own.holders] };
    return form === "spread" && spreads && data?.value.kind === "object"
      ? fieldsOf(program, data, false)
      : [{ name, data }];
  });
}
