import { excerpt } from "../base/excerpt";
import type { Fix, Problem } from "../base/finding";
import { t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { erase, replace } from "../edits/edit";
import { groupCode } from "../edits/groups";
import { setValue } from "../edits/members";
import { titleFrom } from "../edits/naming";
import type { Group } from "../model/groups";
import { groupsAround, type Program } from "../model/program";
import { bare, type Member, type ObjectValue } from "../syntax/value";
import { remove } from "./corrections";
import { spellGroup } from "./group-data";
import { inlineCode, inlineData } from "./inlining";

/** For a `group` that is no object literal. */
export function groupFixes(
  program: Program,
  entrypoint: ObjectValue,
  member: Member,
): Pick<Problem, "autofix" | "fixes"> {
  return {
    autofix: () => inlineData(program, member, (value, home) => spellGroup(program, value, home)),
    fixes: async () => [
      ...expandId(program, member),
      ...(await inlineCode(program, member, ({ kind }) => kind === "object")),
      remove(program.file, entrypoint, member),
    ],
  };
}

export function inlineSpread(program: Program, { object }: Group, spread: Member): Fix[] {
  const { file } = program;
  const code = spellGroup(program, object, file);
  if (code === undefined) return [];
  return [
    {
      title: t("Inline {0}", excerpt(file, spread)),
      edits: [replace(file, bare(object), erase(file, bare(object)).text + code)],
    },
  ];
}

/** For `group: "ops"`. */
function expandId(program: Program, member: Member): Fix[] {
  const { value } = member;
  if (value.kind !== "string" || isBlank(value.text)) return [];
  const form = groupsAround(program, value).get(value.text) ?? { id: value.text, title: titleFrom(value.text) };
  return [
    {
      title: t("Write out the group {0}", quoted(form.id)),
      edits: setValue(program.file, member, groupCode(program.file, form)),
    },
  ];
}
