import { t } from "../base/messages";
import type { FileId } from "../base/text-file";
import { builtInParamsOf } from "../model/bots";
import { type Entrypoint, isBotCall } from "../model/definitions";
import { entriesOf, manifestIn } from "../model/manifest";
import { type Params, paramsOf } from "../model/params";
import type { Project } from "../model/program";
import { evaluate, valueOf } from "../resolve/constants";
import { firstValueOf } from "../resolve/values";
import type { SourceFile } from "../syntax/file";
import { memberOf, textOf } from "../syntax/value";
import { builtInParam, messageParam, readParam, type RunParam } from "./run-params";

/** All that is needed to ask for an entrypoint's parameters and start it. */
export interface RunPlan {
  readonly folder: FileId;
  /** The manifest entries that may be meant. None where there is no manifest. */
  readonly entries: readonly { readonly id: string; readonly name: string | undefined }[];
  /** Whether none of those entries is known to lead to this project. */
  readonly unlisted: boolean;
  /** Absent for a bot or a conversation. */
  readonly entrypointId: string | undefined;
  /** Every parameter, in declared order. */
  readonly sections: readonly RunSection[];
  /** The names of the parameters that cannot be passed, since they have no literal flag. */
  readonly unreadable: readonly string[];
  /** Whether there may be more parameters, which are not written as literals. */
  readonly incomplete: boolean;
}

/** The fields of one action, or with no title those that stand between two actions. */
export interface RunSection {
  readonly title?: string | undefined;
  readonly params: readonly RunParam[];
}

/** With no entrypoint, the plan is for a bot or a conversation. */
export function planRun(project: Project, entrypoint: Entrypoint | undefined): RunPlan {
  const { program, executor, entry } = project;
  const { files, root } = program;
  const declared = declaredParams(project, entrypoint);
  const own = declared ? sectionsOf(declared.file, declared.params) : [];
  const builtIn = { title: t("Built in"), params: builtInParamsOf(executor).map(builtInParam) };
  const sections = entrypoint ? own : [{ params: [messageParam()] }, ...own, builtIn];

  // No entry may lead here, as when it names a built file. Then any may be the one, and the user says which.
  const manifest = entry ? undefined : manifestIn(files, root);
  const entries = entry ? [entry] : manifest ? entriesOf(files, manifest) : [];
  return {
    folder: entries[0]?.folder ?? root,
    entries: entries.flatMap(({ id, body }) => (id === undefined ? [] : [{ id, name: body?.name }])),
    unlisted: !entry && entries.length > 0,
    entrypointId: entrypoint?.id?.text,
    sections: sections.map((section) => ({
      ...section,
      params: section.params.map((param) => (cannotBePassed(param) ? { ...param, role: "hidden" } : param)),
    })),
    unreadable: own.flatMap(({ params }) => params.filter(cannotBePassed).map(({ name }) => name || t("(untitled)"))),
    incomplete: declared?.params.complete === false,
  };
}

/** SteamHarness accepts the shorthand `params,`, and in a bot the names of constants. Both are looked up here. */
function declaredParams(
  { program, executor }: Project,
  entrypoint: Entrypoint | undefined,
): { file: SourceFile; params: Params } | undefined {
  const owner = entrypoint?.object ?? executor.object;
  const member = memberOf(owner, "params");
  if (!owner || !member) return undefined;
  const { file, value } = firstValueOf(program.modules, program.file, member.value) ?? {
    file: program.file,
    value: member.value,
  };
  const list = (isBotCall(executor.call) ? valueOf(evaluate(file, value)) : undefined) ?? value;
  return { file, params: paramsOf({ ...owner, members: [{ ...member, value: list }] }) };
}

function sectionsOf(file: SourceFile, { entries }: Params): RunSection[] {
  const sections: { title?: string; params: RunParam[] }[] = [];
  for (const entry of entries) {
    const last = sections.at(-1);
    if (entry.role === "action") {
      const title = textOf(entry.object, "label") ?? textOf(entry.object, "id") ?? t("(untitled)");
      sections.push({ title, params: entry.fields.map((field) => readParam(file, field)) });
    } else if (last && last.title === undefined) last.params.push(readParam(file, entry));
    else sections.push({ params: [readParam(file, entry)] });
  }
  return sections;
}

/** SteamHarness derives no flag from a name. */
function cannotBePassed({ role, name, positional, flags }: RunParam): boolean {
  return role === "asked" && (name === "" || (!positional && flags.length === 0));
}
