import type { Edit } from "../base/finding";
import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { printable } from "../base/plain-text";
import type { Span } from "../base/span";
import { EMPTY_INPUT, entrypointCode, unusedId } from "../edits/entrypoints";
import { conformGroup, groupCode, groupFields } from "../edits/groups";
import { titleFrom } from "../edits/naming";
import { literal, literalIn, matchAt, startsLine } from "../edits/style";
import { referTo } from "../edits/workflows";
import { groupsOf, type SharedGroup } from "../model/groups";
import { paramsOf } from "../model/params";
import type { Program } from "../model/program";
import { availableWorkflows } from "../model/workflows";
import { ENTRYPOINT, EXECUTOR, GROUP } from "../sdk/entrypoint";
import type { Field } from "../sdk/shape";
import { bare, memberOf, textOf } from "../syntax/value";
import { type Site, siteAt } from "./site";

export interface Completion {
  readonly kind: "field" | "value" | "group" | "project" | "snippet";
  readonly label: string;
  readonly detail?: string | undefined;
  readonly documentation?: string | undefined;
  /** What is replaced. It lies on the cursor's line. */
  readonly span: Span;
  /** In snippet syntax. */
  readonly snippet: string;
  /** What the typed text is matched against, where that is not the label. */
  readonly filter?: string | undefined;
  readonly edits?: readonly Edit[];
}

type KeySite = Extract<Site, { at: "key" }>;
type ValueSite = Exclude<Site, { at: "key" }>;

export function completionsAt(program: Program, offset: number): Completion[] {
  const site = siteAt(program, offset);
  if (!site) return [];
  return site.at === "key" ? [...groupsAtKey(site), ...keys(site)] : values(site);
}

function keys(site: KeySite): Completion[] {
  const { object, shape, member, executor } = site;
  const hasValue = member !== undefined && member.form !== "shorthand";
  const absent = [...shape].filter(([name]) => (memberOf(object, name) ?? member) === member);
  const isConversation = shape === EXECUTOR && executor?.kind !== "workflow" && memberOf(object, "projectType");
  return (isConversation ? [] : absent)
    .toSorted(([, a], [, b]) => Number(b.required ?? false) - Number(a.required ?? false))
    .map(([name, field]) => ({
      kind: "field",
      label: name,
      detail: field.type,
      documentation: field.describe(),
      span: typedSpan(site),
      snippet: hasValue ? name : `${name}: ${placeholder(site, field)}${commaAfter(site)}`,
    }));
}

function placeholder({ program: { file } }: Site, { type, values: words, shape }: Field): string {
  const quote = literal(file, "").charAt(0);
  if (type.endsWith("[]")) return "[$1]";
  if (type.includes("=>")) return "(context) => ({$1})";
  if (type === "boolean") return "${1|true,false|}";
  if (type === "string") return quote + (words ? `\${1|${words.join(",")}|}` : "$1") + quote;
  return shape ? "{ $1 }" : "$1";
}

/** Whole groups: as a new field of an entrypoint, or as the content of an empty `group: {}`. */
function groupsAtKey(site: KeySite): Completion[] {
  const { object, shape, member, program } = site;
  const isNew = !member || member.form === "shorthand";
  const fitsEntrypoint = shape === ENTRYPOINT && (memberOf(object, "group") ?? member) === member;
  const fillsGroup = shape === GROUP && object.members.every((other) => other === member);
  if (!isNew || !(fitsEntrypoint || fillsGroup)) return [];
  return otherGroups(site).map((group) => {
    if (fillsGroup) return groupPick(site, group, escaped(groupFields(program.file, group)));
    const pick = groupPick(site, group, `group: ${escaped(groupCode(program.file, group))}${commaAfter(site)}`);
    return { ...pick, label: `group: ${pick.label}`, filter: `group ${pick.filter}` };
  });
}

function values(site: ValueSite): Completion[] {
  const { shape, member, field, value, executor, entrypoint, object, at } = site;
  const isWord = !value || value.kind === "name" || value.kind === "boolean";
  if (shape === EXECUTOR && member.name === "entrypoints") {
    return at === "item" && (isWord || (value.kind === "dynamic" && value.form === "property"))
      ? [newEntrypoint(site)]
      : [];
  }
  if ((at === "item") !== field.type.endsWith("[]") || !(isWord || value.kind === "string")) return [];
  if (shape === EXECUTOR && member.name === "defaultEntrypoint") {
    return (executor?.entrypoints ?? []).flatMap(({ id, title }) => (id ? [word(site, id.text, title?.text)] : []));
  }
  if (shape === GROUP && member.name !== "order") return otherGroups(site).map((group) => groupByField(site, group));
  if (field.shape === GROUP) {
    return otherGroups(site).map((group) =>
      groupPick(site, group, escaped(groupCode(site.program.file, group)) + commaAfter(site)),
    );
  }
  if (member.name === "workflow") return isWord ? workflows(site) : [];
  if (member.name === "summary" && entrypoint) {
    const fields = paramsOf(entrypoint.object).actions.find((action) => action.object === object)?.fields ?? [];
    return fields.flatMap((own) => textOf(own.object, "name") ?? []).map((name) => word(site, name));
  }
  if (field.type !== "boolean") return (field.values ?? []).map((text) => word(site, text));
  return ["true", "false"].map((label) => ({
    kind: "value",
    label,
    span: typedSpan(site),
    snippet: label + commaAfter(site),
  }));
}

function word(site: ValueSite, text: string, detail?: string): Completion {
  const { file } = site.program;
  const span = typedSpan(site);
  const mark = site.value?.kind === "string" ? file.text.charAt(span.start) : undefined;
  const code = mark ? literalIn(mark, text) : literal(file, text);
  return {
    kind: "value",
    label: printable(text),
    detail: detail && printable(detail),
    span,
    snippet: escaped(code) + commaAfter(site),
    filter: mark && code,
  };
}

function otherGroups({ executor, entrypoint }: Site): SharedGroup[] {
  return [...(executor ? groupsOf(executor).values() : [])].filter(({ members }) =>
    members.some((member) => member !== entrypoint),
  );
}

function groupPick(site: Site, { id, title, order }: SharedGroup, snippet: string): Completion {
  const detail = printable(order === undefined ? id : `${id} · ${t("order {0}", order)}`);
  const quote =
    site.at !== "key" && site.value?.kind === "string" ? site.program.file.text.charAt(typedSpan(site).start) : "";
  return {
    kind: "group",
    label: printable(title),
    detail,
    span: typedSpan(site),
    snippet,
    filter: `${quote}${id} ${title}`,
  };
}

/** Picking a group's id or title brings the other two fields along. */
function groupByField(site: ValueSite, group: SharedGroup): Completion {
  const key = site.member.name === "id" ? "id" : "title";
  const own = site.entrypoint?.group;
  const edits = own ? conformGroup(site.program.file, own, group, key) : [];
  return { ...word(site, group[key], key === "id" ? group.title : group.id), kind: "group", edits };
}

function workflows(site: ValueSite): Completion[] {
  const { program, offset } = site;
  return availableWorkflows(program, offset).map((workflow) => {
    const { name, edits } = referTo(program, workflow, offset);
    const detail = printable(relativePath(program.root, workflow.file.id));
    return {
      kind: "project",
      label: name,
      detail,
      span: typedSpan(site),
      snippet: escaped(name) + commaAfter(site),
      edits,
    };
  });
}

function newEntrypoint(site: ValueSite): Completion {
  const { program, executor } = site;
  const callee = `${executor?.call.namespace}.defineEntrypoint`;
  const id = unusedId(
    executor,
    executor?.entrypoints.length === 0 ? (executor.defaultId?.text ?? "main") : "new-entrypoint",
  );
  const inScope = availableWorkflows(program, site.offset).filter(({ exportedAs }) => exportedAs === undefined);
  const code = entrypointCode(callee, [
    `id: ${literal(program.file, `\${1:${id}}`)}`,
    `title: ${literal(program.file, `\${2:${titleFrom(id)}}`)}`,
    `workflow: \${3:${escaped(inScope[0]?.name ?? "project")}}`,
    `createInput: ${EMPTY_INPUT}`,
  ]);
  const span = typedSpan(site);
  const comma = matchAt(program.file, /\s*,/y, span.end) === undefined ? "," : "";
  return {
    kind: "snippet",
    label: "defineEntrypoint",
    detail: t("A new entrypoint"),
    span,
    snippet: code + comma,
    filter: callee,
  };
}

function typedSpan(site: Site): Span {
  const typed = site.at === "key" ? site.member?.key : site.value && bare(site.value);
  const { start, end } = typed ?? { start: site.offset, end: site.offset };
  const endsOnLine = !/[\r\n]/.test(site.program.file.text.slice(start, end));
  return { start: Math.min(start, site.offset), end: endsOnLine ? Math.max(end, site.offset) : site.offset };
}

/** A field on a line of its own ends with a comma. */
function commaAfter(site: Site): string {
  const { file } = site.program;
  const endsLine = matchAt(file, /[ \t]*(?:[\r\n]|\/\/)/y, typedSpan(site).end) !== undefined;
  return site.at !== "item" && endsLine && startsLine(file, site.member?.start ?? site.offset) ? "," : "";
}

function escaped(code: string): string {
  return code.replace(/[$}\\]/g, "\\$&");
}
