import type { Group } from "../project/groups";
import { GROUP } from "../project/shapes/entrypoint";
import type { SourceFile } from "../source/file";
import { memberOf } from "../source/value";
import type { Edit } from "./edit";
import { removeMember, setFields, setString } from "./members";
import { literal } from "./style";

export interface GroupForm {
  readonly id: string;
  readonly title: string;
  readonly order?: number | undefined;
}

export function groupCode(file: SourceFile, { id, title, order }: GroupForm): string {
  return `{ id: ${literal(file, id)}, title: ${literal(file, title)}${order === undefined ? "" : `, order: ${order}`} }`;
}

/** Changes only the fields that differ from `form`, and never the one that is being `typed`. */
export function conformGroup(file: SourceFile, group: Group, form: GroupForm, typed?: "id" | "title"): Edit[] {
  const differing = (["id", "title"] as const).filter((key) => key !== typed && group[key]?.text !== form[key]);
  const order = memberOf(group.object, "order");
  const fields = {
    ...Object.fromEntries(differing.filter((key) => !group[key]).map((key) => [key, literal(file, form[key])])),
    ...(form.order !== undefined && form.order !== group.order && { order: String(form.order) }),
  };
  return [
    ...differing.flatMap((key) => (group[key] ? [setString(file, group[key], form[key])] : [])),
    ...setFields(file, group.object, GROUP, fields),
    ...(order && form.order === undefined ? [removeMember(file, group.object, order)] : []),
  ];
}
