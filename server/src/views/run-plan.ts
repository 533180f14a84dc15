import { t } from "../base/messages";
import type { FileId } from "../base/text-file";
import { entriesOf, manifestIn } from "../model/manifest";
import { type Option, optionsOf, paramsOf, takesSeveral, valuesIn } from "../model/params";
import type { Project } from "../model/program";
import { selectEntrypoint } from "../model/selection";
import { boundsOf } from "../sdk/param-conditions";
import { booleanOf, fieldOf, numberOf, type ObjectValue, textOf } from "../syntax/value";

/** All that is needed to ask for an entrypoint's parameters and start it. */
export interface RunPlan {
  readonly folder: FileId;
  /** The manifest entries that may be meant. None where there is no manifest. */
  readonly entries: readonly { readonly id: string; readonly name: string | undefined }[];
  /** Whether none of those entries is known to lead to this project. */
  readonly unlisted: boolean;
  /** Absent for a conversation. */
  readonly entrypointId: string | undefined;
  readonly title: string;
  readonly params: readonly RunParam[];
  /** Parameters that cannot be passed, since their flag is not static. */
  readonly unreadable: readonly string[];
}

export interface RunParam {
  readonly name: string;
  readonly label: string;
  readonly description: string | undefined;
  /** Absent for a positional. */
  readonly flag: string | undefined;
  readonly type: string | undefined;
  readonly required: boolean;
  readonly several: boolean;
  readonly json: boolean;
  readonly initial: readonly string[];
  readonly options: readonly Option[] | undefined;
  readonly range: { readonly min: number; readonly max: number; readonly step: number | undefined } | undefined;
}

/** Throws a SelectionError. */
export function planRun({ program, executor }: Project, requested: string | undefined): RunPlan {
  const entrypoint = selectEntrypoint(executor, requested);
  const owner = entrypoint?.object ?? executor.object;
  const fields = (owner ? paramsOf(owner).fields : []).map(({ object }) => object).filter(isAsked);
  const flagIsDynamic = (field: ObjectValue): boolean =>
    fieldOf(field, "flag") !== undefined && flagOf(field) === undefined;

  // No entry may lead here, as when it names a built file. Then any may be the one, and the user says which.
  const manifest = program.entries.length > 0 ? undefined : manifestIn(program.files, program.root);
  const entries = manifest ? entriesOf(program.files, manifest) : program.entries;
  return {
    folder: entries[0]?.folder ?? program.root,
    entries: entries.flatMap(({ id, body }) => (id === undefined ? [] : [{ id, name: body?.name }])),
    unlisted: program.entries.length === 0 && entries.length > 0,
    entrypointId: entrypoint?.id?.text,
    title: entrypoint ? (entrypoint.title?.text ?? t("(untitled)")) : program.name,
    params: fields.filter((field) => !flagIsDynamic(field)).map(readParam),
    unreadable: fields.filter(flagIsDynamic).map((field) => textOf(field, "name") ?? ""),
  };
}

function isAsked(field: ObjectValue): boolean {
  const fixed = fieldOf(field, "fixedValue") !== undefined || textOf(fieldOf(field, "userSetting"), "mode") === "fixed";
  return !fixed && booleanOf(field, "visible") !== false && textOf(field, "name") !== undefined;
}

function flagOf(field: ObjectValue): string | undefined {
  return textOf(field, "flag") ?? textOf(field, "shortFlag");
}

function readParam(field: ObjectValue): RunParam {
  const name = textOf(field, "name") ?? "";
  const type = textOf(field, "type");
  const several = takesSeveral(field);
  const initial = textOf(field, "defaultValue");
  const bounds = boundsOf(field);
  return {
    name,
    label: textOf(field, "label") ?? textOf(field, "title") ?? name,
    description: textOf(field, "description"),
    flag: type === "positional" ? undefined : (flagOf(field) ?? `--${name}`),
    type,
    required: booleanOf(field, "required") === true,
    several,
    json: textOf(field, "format") === "json",
    initial: initial === undefined ? [] : several ? valuesIn(initial) : [initial],
    options: optionsOf(field),
    range: bounds && { min: bounds.min, max: bounds.max, step: numberOf(fieldOf(field, "range"), "step") },
  };
}
