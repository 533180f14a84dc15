// Completions that write a whole entrypoint or parameter.

import { t } from "../base/messages";
import { titleFrom } from "../base/plain-text";
import { textAt } from "../base/text-file";
import { codeIn } from "../edits/comments";
import { insert } from "../edits/edit";
import { EMPTY_INPUT, entrypointCode, unusedId } from "../edits/entrypoints";
import { firstFree } from "../edits/naming";
import { literal, startsLine } from "../edits/style";
import { usableWorkflows } from "../edits/workflows";
import { paramsOf } from "../model/params";
import { DEFINE_ENTRYPOINT } from "../sdk/api";
import { BOT_PARAM } from "../sdk/bot-params";
import { FIELDS } from "../sdk/fields";
import { itemsOf, textOf } from "../syntax/value";
import type { ValueSite } from "./site";
import { type Completion, escaped, filterFor, nextCharacter, typedSpan } from "./snippets";

export function newEntrypoint(site: ValueSite): Completion {
  const { program, executor } = site;
  const callee = `${executor?.call.namespace}.${DEFINE_ENTRYPOINT}`;
  const id = unusedId(
    executor,
    executor?.entrypoints.length === 0 ? (executor.defaultId?.text ?? "main") : "new-entrypoint",
  );
  const inScope = usableWorkflows(program, site.offset).filter(({ exportedAs }) => exportedAs === undefined);
  const code = entrypointCode(callee, [
    `id: ${literal(program.file, `\${1:${id}}`)}`,
    `title: ${literal(program.file, `\${2:${titleFrom(id)}}`)}`,
    `workflow: \${3:${escaped(inScope[0]?.name ?? "project")}}`,
    `createInput: ${EMPTY_INPUT}`,
  ]);
  const filter = filterFor(callee, textAt(program.file, { start: typedSpan(site).start, end: site.offset }));
  return { ...asItem(site, code), label: DEFINE_ENTRYPOINT, detail: t("A new entrypoint"), filter };
}

/** Its flag follows its name as that is typed. */
export function newParam(site: ValueSite): Completion {
  const text = (snippet: string): string => literal(site.program.file, snippet);
  const owner = (site.entrypoint ?? site.executor)?.object ?? site.object;
  const taken = paramsOf(owner).fields.flatMap(({ object }) => [textOf(object, "name"), textOf(object, "flag")]);
  const name = firstFree(
    (count) => (count === 1 ? "topic" : `topic${count}`),
    (candidate) => taken.includes(candidate) || taken.includes(`--${candidate}`),
  );
  const code = `{ name: ${text(`\${1:${name}}`)}, flag: ${text(`--\${1:${name}}`)}, ${kindOfParam(site, text)} }`;
  return { ...asItem(site, code), label: "param", detail: t("A new parameter") };
}

/** The plainest that may stand there: a quick action holds only choices, and a bot only commands and actions. */
function kindOfParam({ object, field }: ValueSite, text: (snippet: string) => string): string {
  if (field.shape === BOT_PARAM) return `kind: ${text("slash")}, type: ${text("boolean")}`;
  return textOf(object, "kind") === "quick"
    ? `type: ${text("string")}, control: ${text("select")}, options: [{ value: ${text("${2:first}")} }]`
    : `type: ${text(`\${2|${FIELDS.type.values.join(",")}|}`)}`;
}

/** The first item of a list gets lines of its own, so that the next has a place to go. */
function asItem(site: ValueSite, code: string): Pick<Completion, "kind" | "span" | "snippet" | "edits"> {
  const { file } = site.program;
  const span = typedSpan(site);
  const next = nextCharacter(site);
  const previous = itemsOf(site.member.value).findLast(({ end }) => end <= span.start);
  const lacksComma = previous && !codeIn(file, { start: previous.end, end: span.start }).includes(",");
  const snippet =
    !previous && next === "]" && !startsLine(file, span.start)
      ? `\n\t${code.replaceAll("\n", "\n\t")},$0\n`
      : code + (next === "," ? "" : ",");
  return { kind: "snippet", span, snippet, edits: lacksComma ? [insert(file, previous.end, ",")] : [] };
}
