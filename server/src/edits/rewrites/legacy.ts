import { Node, type SourceFile as Tree } from "ts-morph";
import type { Edit } from "../../base/finding";
import type { Span } from "../../base/span";
import { textAt } from "../../base/text-file";
import { defaultOf } from "../../model/definitions";
import type { Project } from "../../model/program";
import { LEGACY_FIELDS } from "../../sdk/entrypoint";
import type { SourceFile } from "../../syntax/file";
import { bare, hasHiddenMembers, type Member, memberOf, type ObjectValue } from "../../syntax/value";
import { insert, replace } from "../edit";
import { EMPTY_INPUT, firstEntrypoint } from "../entrypoints";
import { setString } from "../members";
import { endsLine, indentAt, literal, pastTrailingComments, startsLine, styleOf } from "../style";
import { nodeAt, reindented, treeOf } from "./syntax";

/** Moves an executor's legacy fields, with their comments, into a new entrypoint or those that it lacks into its default one. */
export function moveLegacyFields(project: Project, object: ObjectValue, including: Member): Edit[] | undefined {
  const { file } = project.program;
  const target = defaultOf(project.executor)?.object;
  const legacy = object.members.filter(({ name = "" }) => LEGACY_FIELDS.has(name) && !memberOf(target, name));
  // A spread may hold more of these fields, or already supply them.
  if (!legacy.includes(including) || hasHiddenMembers(object) || (target && hasHiddenMembers(target))) return undefined;
  const tree = treeOf(file);
  const extents = legacy.map((member) => extentOf(file, object, member));
  const moved = (indent: string): string =>
    legacy.map((member) => linesOf(file, tree, object, member, indent)).join("");
  // Where more follows on its line, the line break before a field stays: it may end a `//` comment.
  const removals = extents.map((extent) =>
    replace(file, extent, endsLine(file, extent.end) ? "" : (/^\s*[\r\n][ \t]*/.exec(textAt(file, extent))?.[0] ?? "")),
  );

  if (project.executor.list) {
    const last = target?.members.at(-1);
    if (!last) return undefined;
    const indent = indentAt(file, last.start);
    const at = pastTrailingComments(file, last.tail);
    const closing = endsLine(file, at) ? "" : styleOf(file).lineEnd + indent;
    return [
      ...removals,
      ...(last.tail === last.end ? [insert(file, last.end, ",")] : []),
      insert(file, at, moved(indent) + closing),
    ];
  }
  const [first] = extents;
  return first && [...newList(project, tree, first, moved), ...removals.slice(1)];
}

function newList(project: Project, tree: Tree, place: Span, moved: (indent: string) => string): Edit[] {
  const { file } = project.program;
  const { call, object, defaultId } = project.executor;
  const { lineEnd, indentUnit } = styleOf(file);
  const { id, title, workflow } = firstEntrypoint(project);
  const firstMember = object?.members[0]?.start ?? call.start;
  const outer = indentAt(file, firstMember) + (startsLine(file, firstMember) ? "" : indentUnit);
  const line = (depth: number, text: string): string => lineEnd + outer + indentUnit.repeat(depth) + text;
  const unless = (name: string, depth: number, code: string): string =>
    memberOf(object, name) ? "" : line(depth, `${name}: ${code},`);

  // The input and output types describe the workflow, which is now the entrypoint's.
  const types = typeArgumentsOf(tree, call);
  const text = [
    unless("defaultEntrypoint", 0, literal(file, id)),
    line(0, "entrypoints: ["),
    line(1, `${call.namespace}.defineEntrypoint${types ? textAt(file, types) : ""}({`),
    line(2, `id: ${literal(file, id)},`),
    line(2, `title: ${literal(file, title)},`),
    unless("workflow", 2, workflow.name),
    moved(outer + indentUnit.repeat(2)),
    unless("createInput", 2, EMPTY_INPUT),
    line(1, "}),"),
    line(0, "],"),
  ];
  return [
    ...(memberOf(object, "workflow") ? [] : workflow.edits),
    ...(types ? [replace(file, types, "")] : []),
    ...(defaultId && defaultId.text !== id ? [setString(file, defaultId, id)] : []),
    replace(file, place, text.join("")),
  ];
}

function typeArgumentsOf(tree: Tree, span: Span): Span | undefined {
  const call = nodeAt(tree, span);
  const list = Node.isCallExpression(call) ? call.getTypeArguments()[0]?.getParentSyntaxList() : undefined;
  const close = list?.getNextSibling();
  return list && close && { start: list.getPos() - 1, end: close.getEnd() };
}

/** A member with the comments above it, its comma and the comments after it. */
function extentOf(file: SourceFile, object: ObjectValue, member: Member): Span {
  const previous = object.members[object.members.indexOf(member) - 1];
  return {
    start: pastTrailingComments(file, previous?.tail ?? bare(object).start + 1),
    end: pastTrailingComments(file, member.tail),
  };
}

function linesOf(file: SourceFile, tree: Tree, object: ObjectValue, member: Member, indent: string): string {
  const { lineEnd } = styleOf(file);
  const extent = extentOf(file, object, member);
  const start = extent.start + textAt(file, extent).search(/\S/);
  const comma = member.tail === member.end ? "," : "";
  const code = reindented(file, tree, { start, end: member.end }, lineEnd, indent);
  return lineEnd + indent + code + comma + textAt(file, { start: member.end, end: extent.end });
}
