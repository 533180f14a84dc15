import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { constantBehind, dataBehind } from "../edits/constants";
import { replaceValue, setValue } from "../edits/members";
import { indentAt, literal } from "../edits/style";
import type { Program } from "../model/program";
import type { SourceFile } from "../syntax/file";
import { bare, type Member, type Value } from "../syntax/value";

/** A member's value, or an element or argument. */
type Slot = Member | Value;

/** Writes out a constant that is plain data, where `spell` can. `file` is where the data is written. */
export function inlineData(
  program: Program,
  slot: Slot,
  spell: (value: Value, file: SourceFile) => string | undefined,
): Fix | undefined {
  const data = dataBehind(program, { file: program.file, value: valueIn(slot) });
  const code = data && spell(data.value, data.file);
  return code === undefined ? undefined : inlined(program, slot, code);
}

export function inlineString(program: Program, slot: Slot): Fix | undefined {
  return inlineData(program, slot, (value) =>
    value.kind === "string" ? literal(program.file, value.text) : undefined,
  );
}

/** Moves or copies a constant that holds code, where its names keep their meaning. */
export async function inlineCode(program: Program, slot: Slot, accepts: (value: Value) => boolean): Promise<Fix[]> {
  const constant = constantBehind(program, { file: program.file, value: valueIn(slot) });
  if (!constant || !accepts(constant.value)) return [];
  const { relocate } = await import("../edits/rewrites/relocate");
  const relocation = relocate(program, constant, valueIn(slot));
  if (!relocation) return [];
  const { title, edits } = inlined(program, slot, relocation.code(indentAt(program.file, slot.start)));
  return [{ title, edits: [...relocation.edits, ...edits] }];
}

function inlined({ file }: Program, slot: Slot, code: string): Fix {
  return {
    title: t("Inline {0}", excerpt(file, bare(valueIn(slot)))),
    edits: "key" in slot ? setValue(file, slot, code) : replaceValue(file, slot, code),
  };
}

function valueIn(slot: Slot): Value {
  return "key" in slot ? slot.value : slot;
}
