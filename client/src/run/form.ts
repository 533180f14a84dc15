// What the user entered, and what is wrong with it. The page and the extension both use this.

import { groupBy } from "../../../server/src/base/collections";
import { t } from "../../../server/src/base/messages";
import type { RunParam, RunPlan } from "../shared";

export const ONLINE_SERVICES = ["project", "ai"] as const;

export interface Form {
  /** The parameters that the user changed, by name. The others are not sent, and so keep their defaults. */
  readonly answers: readonly (readonly [name: string, values: readonly string[]])[];
  /** The flag that each of them had, by which it is known after a rename. */
  readonly flags?: readonly (readonly [name: string, flag: string])[];
  readonly online?: readonly string[];
  readonly wholeReport?: boolean;
}

export const EMPTY_FORM: Form = { answers: [] };

export function paramsOf({ sections }: RunPlan): RunParam[] {
  return sections.flatMap(({ params }) => params);
}

export function hasQuestions(plan: RunPlan): boolean {
  return paramsOf(plan).some(({ role }) => role === "asked");
}

/** Undefined if the user left it as it was. An answer may be older than the parameter's present form. */
export function answerTo({ name, role, several }: RunParam, { answers }: Form): readonly string[] | undefined {
  const values = role === "asked" ? answers.find(([answered]) => answered === name)?.[1] : undefined;
  return several ? values : values?.slice(0, 1);
}

/** The default's own values are no change. Nor is emptying a field that started empty, as one with an unknown default does. */
export function withAnswer(
  form: Form,
  { name, initial, several }: RunParam,
  values: readonly string[] | undefined,
): Form {
  const others = form.answers.filter(([answered]) => answered !== name);
  const isChanged =
    values !== undefined && JSON.stringify(values) !== JSON.stringify(initial ?? (several ? undefined : []));
  return { ...form, answers: isChanged ? [...others, [name, values]] : others };
}

/** An answer follows a parameter that changed its name and kept its flag. The flags are noted for the next time. */
export function afterRenames(form: Form, plan: RunPlan): Form {
  const params = paramsOf(plan);
  const byName = groupBy(params, ({ name }) => name);
  const flags = new Map(form.flags);
  const answers = new Map(form.answers);
  for (const [name, values] of form.answers.filter(([answered]) => !byName.has(answered))) {
    const renamed = flags.has(name) ? params.find(({ ownFlag }) => ownFlag === flags.get(name)) : undefined;
    // On the way to its new name, it may pass through another's.
    if (!renamed || answers.has(renamed.name) || byName.get(renamed.name)?.length !== 1) continue;
    answers.delete(name);
    answers.set(renamed.name, values);
  }
  const noted = [...answers.keys()].flatMap((name) => {
    const flag = byName.get(name)?.[0]?.ownFlag ?? flags.get(name);
    return flag === undefined ? [] : [[name, flag] as const];
  });
  return { ...form, answers: [...answers], flags: noted };
}

/** The values to send, without the rows of a list that were left empty. */
export function valuesToSend(param: RunParam, form: Form): readonly string[] | undefined {
  const values = answerTo(param, form);
  // An empty box is an answer too, where one is required.
  if (param.control === "checkbox" && param.required && param.initial?.length === 0) return values ?? ["false"];
  return param.options ? values : values?.filter((value) => value !== "");
}

/** The positionals that take an argument: the last that was changed, and all before it, which must hold their places. */
export function positionalsToSend(plan: RunPlan, form: Form): RunParam[] {
  const positionals = paramsOf(plan).filter(({ positional }) => positional);
  return positionals.slice(0, positionals.findLastIndex((param) => answerTo(param, form) !== undefined) + 1);
}

/** By the name of the field to show it at. */
export function problemsIn(plan: RunPlan, form: Form): Map<string, string> {
  const params = paramsOf(plan);
  const problems = new Map<string, string>();
  for (const param of params.filter(({ role }) => role === "asked")) {
    const problem = problemWith(param, valuesToSend(param, form));
    if (problem !== undefined) problems.set(param.name, problem);
  }
  const flags = new Set(params.flatMap((param) => param.flags));
  const positionals = positionalsToSend(plan, form);
  for (const param of positionals.filter(({ role }) => role !== "fixed")) {
    const problem = placeProblem(param, valuesToSend(param, form) ?? param.initial, flags);
    const shownAt = param.role === "asked" ? param : positionals.at(-1);
    if (problem !== undefined && shownAt) problems.set(shownAt.name, problem);
  }
  return problems;
}

function placeProblem(
  { label, several }: RunParam,
  values: readonly string[] | undefined,
  flags: ReadonlySet<string>,
): string | undefined {
  if (!values)
    return t("{0} must be sent before a later positional, but its default is known only at run time.", label);
  const [value = ""] = values;
  return !several && flags.has(value)
    ? t("SteamHarness would read {0} as a flag, so it cannot be sent.", value)
    : undefined;
}

function problemWith(param: RunParam, sent: readonly string[] | undefined): string | undefined {
  if (param.required && (sent ?? param.initial)?.every((value) => value === "")) return t("A value is required.");
  return sent?.map((value) => problemWithValue(param, value)).find((problem) => problem !== undefined);
}

function problemWithValue(param: RunParam, value: string): string | undefined {
  const { control, json, options } = param;
  if (value.includes("\0")) return t("A command line cannot carry a NUL character.");
  if (options && control !== "files")
    return options.some((option) => option.value === value) ? undefined : t("{0} is not one of the choices.", value);
  if (json) return isJson(value) ? undefined : t("Enter valid JSON.");
  if (control === "number" || control === "range") return numberProblem(param, value);
  if (control === "checkbox") return /^(true|false)$/.test(value) ? undefined : t("Tick or untick the box.");
  if (control !== "date-range") return undefined;
  const [from, to] = value.split("/");
  if (!from || !to) return t("Enter both dates.");
  return from > to ? t("The first date must not be after the second.") : undefined;
}

function numberProblem({ range }: RunParam, text: string): string | undefined {
  const number = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(number)) return t("Enter a number.");
  if (!range) return undefined;
  const { min, max, step } = range;
  if (number < min || number > max) return t("Enter a number from {0} to {1}.", min, max);
  const steps = step ? (number - min) / step : 0;
  return Math.abs(steps - Math.round(steps)) < 1e-9
    ? undefined
    : t("Enter {0} plus a multiple of {1}.", min, step ?? 0);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
