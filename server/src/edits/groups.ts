import type { Edit } from "../base/finding";
import type { SharedGroup } from "../model/groups";
import type { Group } from "../model/inline-group";
import { GROUP } from "../sdk/entrypoint";
import type { SourceFile } from "../syntax/file";
import { memberOf } from "../syntax/value";
import { removeMember, setFields, setString } from "./members";
import { freshGroupId } from "./naming";
import { literal } from "./style";

export interface GroupForm {
  readonly id: string;
  readonly title: string;
  readonly order?: number | undefined;
}

export function groupCode(file: SourceFile, form: GroupForm): string {
  return `{ ${groupContent(file, form)} }`;
}

export function groupContent(file: SourceFile, form: GroupForm): string {
  return groupFields(file, form)
    .map((field) => field.join(": "))
    .join(", ");
}

export function groupFields(file: SourceFile, { id, title, order }: GroupForm): [name: string, code: string][] {
  const fields: [string, string][] = [
    ["id", literal(file, id)],
    ["title", literal(file, title)],
  ];
  return order === undefined ? fields : [...fields, ["order", String(order)]];
}

/** The group that has this title, whatever its case and the space round it, or else a new one. */
export function groupTitled(groups: ReadonlyMap<string, SharedGroup>, title: string): GroupForm {
  const fold = (text: string): string => text.trim().normalize("NFKC").toLowerCase();
  const alike = [...groups.values()].filter((group) => fold(group.title) === fold(title));
  const existing = alike.find((group) => group.title === title) ?? alike[0];
  return existing ?? { id: freshGroupId(title, [...groups.keys()]), title };
}

/** Changes only the fields of a valid group that differ from `form`. */
export function conformGroup(file: SourceFile, group: Group, form: GroupForm): Edit[] {
  const differing = (["id", "title"] as const).filter((key) => group[key]?.text !== form[key]);
  const respelt = differing.flatMap((key) => (group[key] ? [setString(file, group[key], form[key])] : []));
  const order = memberOf(group.object, "order");
  if (form.order === group.order) return respelt;
  return order && form.order === undefined
    ? [...respelt, removeMember(file, group.object, order)]
    : [...respelt, ...setFields(file, group.object, GROUP, { order: String(form.order) })];
}
