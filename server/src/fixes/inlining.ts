import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { type Data, dataBehind, type Literal, literalBehind } from "../edits/constants";
import { mayDropEffects } from "../edits/import-effects";
import { replaceValue, setValue } from "../edits/members";
import { indentAt, literal } from "../edits/style";
import type { Program } from "../model/program";
import type { SourceFile } from "../syntax/file";
import { bare, isStatic, type Member, type Value } from "../syntax/value";

/** A member's value, or an element or argument. */
type Slot = Member | Value;

/** Writes out a string, number or boolean that is certain, where `spell` can. Fit for an autofix. */
export function inlineData(
  program: Program,
  slot: Slot,
  spell: (value: Literal) => string | undefined,
): Fix | undefined {
  const value = valueIn(slot);
  const data = isStatic(value) ? undefined : literalBehind(program, { file: program.file, value });
  const code = data && spell(data);
  if (code === undefined) return undefined;
  return mayDropEffects(program, value) ? suggestion(inlined(program, slot, code)) : inlined(program, slot, code);
}

/** Without `kind`, any of the three will do. */
export function inlineLiteral(program: Program, slot: Slot, kind?: Literal["kind"]): Fix | undefined {
  return inlineData(program, slot, (value) =>
    value.kind === (kind ?? value.kind) ? codeOf(program.file, value) : undefined,
  );
}

export function inlineString(program: Program, slot: Slot): Fix | undefined {
  return inlineLiteral(program, slot, "string");
}

/** Suggests moving or copying what a constant object holds, where nothing in the project could tell the difference. */
export async function inlineCode(program: Program, slot: Slot, accepts: (value: Value) => boolean): Promise<Fix[]> {
  const data = dataBehind(program, { file: program.file, value: valueIn(slot) });
  if (!data || data.holders.length === 0 || !accepts(data.value)) return [];
  const plain = literalBehind(program, data);
  if (plain)
    return (await staysAsWritten(program, [data]))
      ? [suggestion(inlined(program, slot, codeOf(program.file, plain)))]
      : [];

  const { relocate } = await import("../edits/rewrites/relocate");
  const relocation = relocate(program, data, valueIn(slot));
  if (!relocation) return [];
  const { title, edits } = inlined(program, slot, relocation.code(indentAt(program.file, slot.start)));
  return [suggestion({ title, edits: [...relocation.edits, ...edits] })];
}

export async function staysAsWritten(program: Program, read: readonly Data[]): Promise<boolean> {
  const { mayChange } = await import("../edits/rewrites/changes");
  return !read.some(({ holders }) => holders.some((holder) => mayChange(program, holder)));
}

/** For what code outside the project could notice: it may change an object, or rely on its being shared. */
export function suggestion(fix: Fix): Fix {
  return { ...fix, uncertain: true };
}

export function inlined({ file }: Program, slot: Slot, code: string): Fix {
  const value = valueIn(slot);
  const isJoined = value.kind === "dynamic" && (value.parts ?? value.joined) !== undefined;
  return {
    title: isJoined ? t("Write it as one string") : t("Inline {0}", excerpt(file, bare(value))),
    edits: "key" in slot ? setValue(file, slot, code) : replaceValue(file, slot, code),
  };
}

function codeOf(file: SourceFile, value: Literal): string {
  if (value.kind === "string") return literal(file, value.text);
  return Object.is(value.value, -0) ? "-0" : String(value.value);
}

function valueIn(slot: Slot): Value {
  return "key" in slot ? slot.value : slot;
}
