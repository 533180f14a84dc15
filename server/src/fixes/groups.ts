import { excerpt } from "../base/excerpt";
import type { Fix, Problem } from "../base/finding";
import { t } from "../base/messages";
import { isBlank, quoted, titleFrom } from "../base/plain-text";
import { frozenIn, literalBehind } from "../edits/constants";
import { overwrite } from "../edits/edit";
import { groupCode, groupTitled } from "../edits/groups";
import { setValue, unwrapValue } from "../edits/members";
import type { Group } from "../model/inline-group";
import { groupsAround, type Program } from "../model/program";
import { ID_PATTERN } from "../sdk/needs";
import { bare, type Member, type ObjectValue } from "../syntax/value";
import { remove } from "./corrections";
import { spellGroup } from "./group-data";
import { inlineCode, inlined, suggestion } from "./inlining";

/** For a `group` that is no object literal. */
export function groupFixes(
  program: Program,
  entrypoint: ObjectValue,
  member: Member,
): Pick<Problem, "autofix" | "fixes"> {
  return {
    autofix: () => unfreeze(program, member),
    fixes: async () => [
      ...expandName(program, member),
      ...(await inlineGroup(program, member)),
      remove(program.file, entrypoint, member),
    ],
  };
}

export async function writeOutSpread(program: Program, { object }: Group, spread: Member): Promise<Fix[]> {
  const { file } = program;
  const code = await spellGroup(program, object);
  if (code === undefined) return [];
  return [suggestion({ title: t("Inline {0}", excerpt(file, spread)), edits: [overwrite(file, bare(object), code)] })];
}

function unfreeze({ file }: Program, { value }: Member): Fix | undefined {
  const object = frozenIn(file, value);
  return object?.kind === "object"
    ? { title: t("Remove the wrapper"), edits: unwrapValue(file, value, bare(object)) }
    : undefined;
}

async function inlineGroup(program: Program, member: Member): Promise<Fix[]> {
  const code = await spellGroup(program, member.value);
  return code === undefined
    ? inlineCode(program, member, ({ kind }) => kind === "object")
    : [suggestion(inlined(program, member, code))];
}

/** For `group: "ops"` and `group: "Operations"`. */
function expandName(program: Program, member: Member): Fix[] {
  const { file } = program;
  const name = literalBehind(program, { file, value: member.value });
  if (name?.kind !== "string" || isBlank(name.text)) return [];
  const groups = groupsAround(program, member);
  const titled = groupTitled(groups, name.text);
  const isNewId = !groups.has(titled.id) && ID_PATTERN.test(name.text);
  const form = groups.get(name.text) ?? (isNewId ? { id: name.text, title: titleFrom(name.text) } : titled);
  return [
    { title: t("Write out the group {0}", quoted(form.id)), edits: setValue(file, member, groupCode(file, form)) },
  ];
}
