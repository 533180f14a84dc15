import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import type { FileId, TextFile } from "../base/text-file";
import type { Entrypoint } from "../model/definitions";
import { entriesOf, manifestIn } from "../model/manifest";
import { type Params, paramsOf } from "../model/params";
import type { Project } from "../model/program";
import { textOf } from "../syntax/value";
import { messageParam, readParam, type RunParam } from "./run-params";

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
  /** Parameters that cannot be passed, since they or their flags are not literals. */
  readonly unreadable: readonly string[];
}

/** The fields of one action, or with no title those that stand between two actions. */
export interface RunSection {
  readonly title?: string | undefined;
  readonly params: readonly RunParam[];
}

/** With no entrypoint, the plan is for a bot or a conversation. */
export function planRun({ program, executor }: Project, entrypoint: Entrypoint | undefined): RunPlan {
  const { file, files, root } = program;
  const owner = entrypoint?.object ?? executor.object;
  const params = owner && paramsOf(owner);
  const sections = params ? sectionsOf(file, params) : [];

  // No entry may lead here, as when it names a built file. Then any may be the one, and the user says which.
  const manifest = program.entries.length > 0 ? undefined : manifestIn(files, root);
  const entries = manifest ? entriesOf(files, manifest) : program.entries;
  return {
    folder: entries[0]?.folder ?? root,
    entries: entries.flatMap(({ id, body }) => (id === undefined ? [] : [{ id, name: body?.name }])),
    unlisted: program.entries.length === 0 && entries.length > 0,
    entrypointId: entrypoint?.id?.text,
    sections: [
      ...(entrypoint ? [] : [{ params: [messageParam()] }]),
      ...sections.map((section) => ({ ...section, params: section.params.map(hiddenUnlessPassable) })),
    ],
    unreadable: [
      ...sections
        .flatMap((section) => section.params)
        .filter((param) => param.role === "asked" && !isPassable(param))
        .map(({ name }) => name || t("(untitled)")),
      ...(params?.unreadable ?? []).map(({ value }) => excerpt(file, value)),
    ],
  };
}

function sectionsOf(file: TextFile, { entries }: Params): RunSection[] {
  const sections: { title?: string; params: RunParam[] }[] = [];
  for (const entry of entries) {
    const last = sections.at(-1);
    if (entry.role === "action") {
      const title = textOf(entry.object, "label") ?? textOf(entry.object, "id") ?? t("(untitled)");
      sections.push({ title, params: entry.fields.map(({ object }) => readParam(file, object)) });
    } else if (last && last.title === undefined) last.params.push(readParam(file, entry.object));
    else sections.push({ params: [readParam(file, entry.object)] });
  }
  return sections;
}

/** SteamHarness derives no flag from a name. */
function isPassable({ name, positional, flags }: RunParam): boolean {
  return name !== "" && (positional || flags.length > 0);
}

function hiddenUnlessPassable(param: RunParam): RunParam {
  return param.role === "asked" && !isPassable(param) ? { ...param, role: "hidden" } : param;
}
