// An entrypoint's parameters, as a form shows them and a command line carries them.

import { present } from "../base/collections";
import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import type { TextFile } from "../base/text-file";
import { boundsOf, type Option, optionsOf, type ParamField, takesSeveral, valuesIn } from "../model/params";
import { type BuiltInParam, MESSAGE_FLAGS } from "../sdk/bot-params";
import { booleanOf, fieldOf, numberOf, type ObjectValue, textOf } from "../syntax/value";

export type Control =
  | "text"
  | "textarea"
  | "number"
  | "range"
  | "checkbox"
  | "select"
  | "radio"
  | "checkboxes"
  | "date"
  | "time"
  | "datetime"
  | "date-range"
  | "files";

export interface RunParam {
  readonly name: string;
  readonly label: string;
  readonly description?: string | undefined;
  /** The first is the one to send. A positional has none, since SteamHarness never matches its flags. */
  readonly flags: readonly string[];
  /** As it is declared, also for a positional. It tells a renamed parameter from a new one. */
  readonly ownFlag?: string | undefined;
  readonly positional: boolean;
  /** Only an `asked` one is on the form. The others matter since their flags and places are taken. */
  readonly role: "asked" | "hidden" | "fixed";
  readonly control: Control;
  readonly required: boolean;
  readonly several: boolean;
  readonly json?: boolean;
  /** What it holds when it is not sent. Undefined where that is known only at run time. */
  readonly initial: readonly string[] | undefined;
  /** Says where the value then comes from. */
  readonly initialNote?: string | undefined;
  readonly options?: readonly Option[] | undefined;
  readonly range?: { readonly min: number; readonly max: number; readonly step: number | undefined } | undefined;
}

/** What a bot or a conversation is told. No parameter declares it. */
export function messageParam(): RunParam {
  return {
    name: "--message",
    label: t("Message"),
    flags: MESSAGE_FLAGS,
    positional: false,
    role: "asked",
    control: "textarea",
    required: true,
    several: false,
    initial: [],
  };
}

export function builtInParam({ name, flag, type }: BuiltInParam): RunParam {
  return {
    name,
    label: name,
    flags: [flag],
    positional: false,
    role: "asked",
    control: type === "boolean" ? "checkbox" : "text",
    required: false,
    several: false,
    initial: undefined,
  };
}

export function readParam(file: TextFile, param: ParamField): RunParam {
  const field = param.object;
  const name = textOf(field, "name") ?? "";
  const positional = textOf(field, "type") === "positional";
  const control = controlOf(field);
  const bounds = boundsOf(field);
  return {
    name,
    label: textOf(field, "label") ?? textOf(field, "title") ?? name,
    description: textOf(field, "description"),
    flags: positional ? [] : present([textOf(field, "flag"), textOf(field, "shortFlag")]),
    ownFlag: textOf(field, "flag"),
    positional,
    role: roleOf(field),
    control,
    required: booleanOf(field, "required") === true,
    several: takesSeveral(field),
    json: textOf(field, "format") === "json",
    ...initialOf(file, param, control),
    options: optionsOf(field),
    range: bounds && { min: bounds.min, max: bounds.max, step: numberOf(fieldOf(field, "range"), "step") },
  };
}

function roleOf(field: ObjectValue): RunParam["role"] {
  if (fieldOf(field, "fixedValue") || textOf(fieldOf(field, "userSetting"), "mode") === "fixed") return "fixed";
  return booleanOf(field, "visible") === false ? "hidden" : "asked";
}

const TEXT_CONTROLS: readonly Control[] = ["textarea", "date", "time", "datetime", "date-range"];

function controlOf(field: ObjectValue): Control {
  const [type, control] = [textOf(field, "type"), textOf(field, "control")];
  if (type === "file") return "files";
  if (optionsOf(field)) return takesSeveral(field) ? "checkboxes" : control === "radio" ? "radio" : "select";
  if (type === "boolean" && !takesSeveral(field)) return "checkbox";
  if (type === "number") return boundsOf(field) ? "range" : "number";
  if (textOf(field, "format") === "json") return "textarea";
  return TEXT_CONTROLS.find((known) => known === control) ?? "text";
}

function initialOf(
  file: TextFile,
  { object: field, panel }: ParamField,
  control: Control,
): Pick<RunParam, "initial" | "initialNote"> {
  if (fieldOf(field, "userSetting"))
    return { initial: undefined, initialNote: t("Default: your SteamHarness setting") };
  const value = fieldOf(field, "defaultValue");
  if (!value) {
    // A bot's mode or slash command starts at its first option, or switched off.
    const first = panel === "mode" || panel === "slash" ? (optionsOf(field)?.[0]?.value ?? "false") : undefined;
    return { initial: present([first]) };
  }
  // A list of files is objects, which hold more than the paths that the form has.
  if (value.kind !== "string" || (control === "files" && value.text.startsWith("[")))
    return { initial: undefined, initialNote: t("Default: {0}", excerpt(file, value)) };
  const { text } = value;
  return { initial: takesSeveral(field) ? valuesIn(text) : text === "" ? [] : [text] };
}
