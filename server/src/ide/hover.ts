import { listed } from "../base/messages";
import type { FileId, Place } from "../base/text-file";
import { sharedGroupOf } from "../model/groups";
import type { Program } from "../model/program";
import type { Workspace } from "../workspace/workspace";
import { aboutGroup } from "./group-symbol";
import { siteAt } from "./site";
import { symbolAt } from "./symbols";

export interface Hover extends Place {
  readonly markdown: string;
}

export function hoverAt(workspace: Workspace, id: FileId, offset: number): Hover | undefined {
  const symbol = symbolAt(workspace, id, offset);
  if (symbol) return { file: symbol.file, span: symbol.span, markdown: symbol.describe().join("\n\n") };
  const program = workspace.programIn(id);
  return program && hoverOnField(program, offset);
}

function hoverOnField(program: Program, offset: number): Hover | undefined {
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
