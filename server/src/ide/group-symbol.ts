import { present } from "../base/collections";
import { listed, t } from "../base/messages";
import { touches } from "../base/span";
import type { FileId, Place } from "../base/text-file";
import { type Grouped, type SharedGroup, sharedGroupOf } from "../model/groups";
import { executorAround, type Program } from "../model/program";
import { bare } from "../syntax/value";
import { renameGroup } from "./rename";
import { insideQuotes, type NameSymbol, plain } from "./symbol";

export function groupAt(program: Program, id: FileId, offset: number): NameSymbol | undefined {
  const { file } = program;
  const executor = file.id === id ? executorAround(program, { start: offset, end: offset }) : undefined;
  const entrypoint = executor?.entrypoints.find(({ call }) => touches(call, offset));
  const group = executor && sharedGroupOf(executor, entrypoint);
  for (const part of ["id", "title"] as const) {
    const value = entrypoint?.group?.[part];
    if (!group || !value || !touches(bare(value), offset)) continue;
    const placesOf = (members: readonly Grouped[]): Place[] =>
      present(members.map((member) => member.group[part])).map((each) => ({ file, span: bare(each) }));
    return {
      ...insideQuotes({ file, span: bare(value) }),
      name: value.text,
      describe: () => aboutGroup(group),
      // The declaration that the others must match.
      definitions: () => placesOf([...group.majority, ...group.members]).slice(0, 1),
      // Every copy declares the group, so none is left out.
      uses: () => placesOf(group.members),
      isLocal: true,
      rename: (to) => ({ outcome: renameGroup({ program, executor }, group, part, to) }),
    };
  }
  return undefined;
}

export function aboutGroup({ id, title, order, members }: SharedGroup): string[] {
  const names = members.map((member) => plain(member.id?.text ?? t("(untitled)")));
  return [
    `**${plain(title.trim())}** · ${plain(id)} · ${order === undefined ? t("no order") : t("order {0}", order)}`,
    t("Entrypoints: {0}", listed(names)),
  ];
}
