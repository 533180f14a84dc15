import type { Edit } from "../base/finding";
import type { Group } from "../model/groups";
import { GROUP } from "../sdk/entrypoint";
import type { SourceFile } from "../syntax/file";
import { memberOf } from "../syntax/value";
import { replace } from "./edit";
import { removeMember, setFields, setString } from "./members";
import { literal } from "./style";

export interface GroupForm {
  readonly id: string;
  readonly title: string;
  readonly order?: number | undefined;
}

export function groupCode(file: SourceFile, form: GroupForm): string {
  return `{ ${groupFields(file, form)} }`;
}

export function groupFields(file: SourceFile, { id, title, order }: GroupForm): string {
  return `id: ${literal(file, id)}, title: ${literal(file, title)}${order === undefined ? "" : `, order: ${order}`}`;
}

/** Changes only the fields that differ from `form`, and never the one that is being `typed`. */
export function conformGroup(file: SourceFile, group: Group, form: GroupForm, typed?: "id" | "title"): Edit[] {
  const differing = (["id", "title"] as const).filter((key) => key !== typed && group[key]?.text !== form[key]);
  const order = memberOf(group.object, "order");
  const respelt = differing.flatMap((key) => (group[key] ? [setString(file, group[key], form[key])] : []));
  const missing = differing.filter((key) => !group[key]).map((key) => [key, literal(file, form[key])] as const);
  if (order && form.order === undefined) {
    const [added] = missing;
    const fitsThere = added && !memberOf(group.object, added[0]);
    return [...respelt, fitsThere ? replace(file, order, added.join(": ")) : removeMember(file, group.object, order)];
  }
  const reordered = form.order === group.order ? [] : [["order", String(form.order)] as const];
  return [...respelt, ...setFields(file, group.object, GROUP, Object.fromEntries([...missing, ...reordered]))];
}
