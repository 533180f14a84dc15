import { present } from "../base/collections";
import { listed, t } from "../base/messages";
import { markdownText, shortened } from "../base/plain-text";
import type { Place } from "../base/text-file";
import { defaultOf, type Entrypoint } from "../model/definitions";
import { type SharedGroup, sharedGroupOf } from "../model/groups";
import type { Program, Project } from "../model/program";
import { bare, textOf } from "../syntax/value";
import { siteAt } from "./site";
import type { NameSymbol } from "./symbols";

export interface Hover extends Place {
  readonly markdown: string;
}

export function hoverOnSymbol(symbol: NameSymbol): Hover {
  const paragraphs =
    symbol.kind === "group" ? aboutGroup(symbol.group) : aboutEntrypoint(symbol.project, symbol.entrypoint);
  return { file: symbol.file, span: bare(symbol.value), markdown: paragraphs.join("\n\n") };
}

export function hoverOnField(program: Program, offset: number): Hover | undefined {
  const site = siteAt(program, offset);
  const name = site?.at === "key" ? site.member?.name : undefined;
  const field = site?.shape.get(name ?? "");
  if (!site?.member || !field) return undefined;
  const group = name === "group" && site.executor ? sharedGroupOf(site.executor, site.entrypoint) : undefined;
  const paragraphs = [
    `\`\`\`ts\n${name}${field.required ? "" : "?"}: ${field.type}\n\`\`\``,
    field.describe().replaceAll("_", "\\_"),
    ...(field.values ? [listed(field.values.map((value) => `\`"${value}"\``))] : []),
    ...(group ? ["---", ...aboutGroup(group)] : []),
  ];
  return { file: program.file, span: site.member.key, markdown: paragraphs.join("\n\n") };
}

function aboutEntrypoint({ executor }: Project, entrypoint: Entrypoint): string[] {
  const { id, title, object } = entrypoint;
  const group = sharedGroupOf(executor, entrypoint);
  const description = textOf(object, "description");
  const facts = [
    id && plain(id.text),
    defaultOf(executor) === entrypoint ? t("default") : undefined,
    group && t("in {0}", plain(group.title)),
  ];
  return present([
    `**${plain(title?.text.trim() || t("(untitled)"))}** · ${present(facts).join(" · ")}`,
    description && markdownText(description),
  ]);
}

function aboutGroup({ id, title, order, members }: SharedGroup): string[] {
  const names = members.map((member) => plain(member.id?.text ?? t("(untitled)")));
  return [
    `**${plain(title.trim())}** · ${plain(id)} · ${order === undefined ? t("no order") : t("order {0}", order)}`,
    t("Entrypoints: {0}", listed(names)),
  ];
}

function plain(text: string): string {
  return markdownText(shortened(text));
}
