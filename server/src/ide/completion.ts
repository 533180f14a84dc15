import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { printable } from "../base/plain-text";
import { type FileId, textAt } from "../base/text-file";
import { groupCode, groupContent, groupFields } from "../edits/groups";
import { indentAt, layOut, literal, literalIn, startsLine } from "../edits/style";
import { referTo, usableWorkflows } from "../edits/workflows";
import { groupsOf, type SharedGroup } from "../model/groups";
import { paramsOf } from "../model/params";
import type { Program } from "../model/program";
import { ENTRYPOINT, EXECUTOR, GROUP } from "../sdk/entrypoint";
import { type Field, kindOf, type Shape } from "../sdk/shape";
import { bare, memberOf, textOf } from "../syntax/value";
import type { Workspace } from "../workspace/workspace";
import { type NameChoice, namesAt } from "./name-completion";
import { newProjects } from "./new-project";
import { type KeySite, type Site, siteAt, type ValueSite } from "./site";
import { commaAfter, type Completion, escaped, isClosed, typedSpan, withoutPlaceholders } from "./snippets";
import { newEntrypoint, newParam } from "./templates";

export interface CompletionRequest {
  readonly id: FileId;
  readonly offset: number;
  /** The character whose typing opened the list, if one did. */
  readonly trigger: string | undefined;
  /** Whether the editor has placeholders. If not, each `snippet` comes as plain text. */
  readonly snippets: boolean;
}

export function completionsAt(workspace: Workspace, request: CompletionRequest): Completion[] {
  const names = request.trigger === " " ? [] : namesAt(workspace, request.id, request.offset);
  if (names.length > 0) return names.map((name) => fromName(name, request.snippets));
  const program = workspace.programIn(request.id);
  const file = program?.file ?? workspace.buffer(request.id);
  if (!file) return [];
  const completions = program ? inProgram(program, request) : newProjects(file, request.offset);
  if (request.snippets) return completions;
  return completions.map((completion) => ({
    ...completion,
    snippet: layOut(file, withoutPlaceholders(completion.snippet), indentAt(file, completion.span.start)),
  }));
}

function inProgram(program: Program, { offset, trigger }: CompletionRequest): Completion[] {
  const site = siteAt(program, offset);
  if (!site || !isInvited(site, trigger)) return [];
  return site.at === "key" ? [...groupsAtKey(site), ...keys(site)] : values(site);
}

function fromName({ file, span, label, detail, documentation, text }: NameChoice, snippets: boolean): Completion {
  // The editor matches what is replaced against this, and that may begin with a dot or a quote.
  const filter = /^[."]/.test(textAt(file, span)) ? file.text.charAt(span.start) + label : label;
  const snippet = snippets ? escaped(text) : text;
  return {
    kind: "value",
    label: printable(label),
    detail: detail && printable(detail),
    documentation,
    span,
    snippet,
    filter,
  };
}

/** Enter accepts from an open list, so none may open where the user is about to start a new line. */
function isInvited(site: Site, trigger: string | undefined): boolean {
  if (site.at === "key") return trigger === undefined;
  if (site.value?.kind !== "string")
    return trigger === undefined || (trigger === " " && site.at === "value" && !site.value);
  const { start, end } = bare(site.value);
  return trigger !== " " && start < site.offset && (site.offset < end || !isClosed(site.program.file, site.value));
}

function keys(site: KeySite): Completion[] {
  const { object, shape, member } = site;
  const hasValue = member !== undefined && member.form !== "shorthand";
  return [...shape]
    .filter(([name, { unwanted }]) => !unwanted && (memberOf(object, name) ?? member) === member)
    .toSorted(([, a], [, b]) => Number(b.required ?? false) - Number(a.required ?? false))
    .map(([name, field]) => ({
      kind: "field",
      label: name,
      detail: field.type,
      documentation: field.describe(),
      span: typedSpan(site),
      snippet: hasValue ? name : `${name}: ${placeholder(site, field)}${commaAfter(site)}`,
      opensList: !hasValue && hasChoices(shape, name, field),
    }));
}

function placeholder({ program: { file } }: Site, field: Field): string {
  const [parameters, result] = field.type.split(" => ");
  if (result !== undefined)
    return `${parameters} => ${result === "void" ? "{$1}" : result.endsWith("[]") ? "[$1]" : "({$1})"}`;
  const kind = kindOf(field);
  const blanks = {
    array: "[$1]",
    object: "{ $1 }",
    string: literal(file, "$1"),
    boolean: "${1|true,false|}",
    number: "$1",
  };
  return kind ? blanks[kind] : "$1";
}

/** The keys whose values come from the project's own code, or from a template. */
const LOOKED_UP = new Set(["defaultEntrypoint", "entrypoints", "workflow", "params", "fields", "summary", "param"]);

function hasChoices(owner: Shape, name: string, field: Field): boolean {
  const opensObject = field.shape !== undefined && kindOf(field) === "object";
  return field.values !== undefined || opensObject || LOOKED_UP.has(name) || (owner === GROUP && name !== "order");
}

/** Whole groups: as a new field of an entrypoint, or as the content of an empty `group: {}`. */
function groupsAtKey(site: KeySite): Completion[] {
  const { object, shape, member, program } = site;
  const isNew = !member || member.form === "shorthand";
  const fitsEntrypoint = shape === ENTRYPOINT && (memberOf(object, "group") ?? member) === member;
  const fillsGroup = shape === GROUP && object.members.every((other) => other === member);
  if (!isNew || !(fitsEntrypoint || fillsGroup)) return [];
  return otherGroups(site).map((group) => {
    if (fillsGroup) return groupPick(site, group, escaped(groupContent(program.file, group)));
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
  if (field.type === "Param[]") return at === "item" && isWord ? [newParam(site)] : [];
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
  const owner = (entrypoint ?? executor)?.object;
  if (owner && (member.name === "summary" || member.name === "param")) {
    const params = paramsOf(owner);
    const { fields = [] } =
      (member.name === "param" ? params : params.actions.find((action) => action.object === object)) ?? {};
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

/** `more` is code to put after it. */
function word(site: ValueSite, text: string, detail?: string, more = ""): Completion {
  const { file } = site.program;
  const span = typedSpan(site);
  const mark = site.value?.kind === "string" ? file.text.charAt(span.start) : undefined;
  const code = mark ? literalIn(mark, text) : literal(file, text);
  return {
    kind: "value",
    label: printable(text),
    detail: detail && printable(detail),
    span,
    snippet: escaped(code + more) + commaAfter(site),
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

/** Picking a group's id or title brings along the fields that are not written yet. */
function groupByField(site: ValueSite, group: SharedGroup): Completion {
  const { file } = site.program;
  const key = site.member.name === "id" ? "id" : "title";
  const separator = startsLine(file, site.member.start) ? ",\n" : ", ";
  // A string with no closing quote hides the fields that follow it.
  const isReadable = site.value?.kind !== "string" || isClosed(file, site.value);
  const absent = groupFields(file, group).filter(([name]) => isReadable && !memberOf(site.object, name));
  const more = absent.map(([name, code]) => `${separator}${name}: ${code}`).join("");
  return { ...word(site, group[key], key === "id" ? group.title : group.id, more), kind: "group" };
}

function workflows(site: ValueSite): Completion[] {
  const { program, offset } = site;
  return usableWorkflows(program, offset).map((workflow) => {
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
