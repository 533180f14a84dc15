import { l10n, type QuickPickItem, Uri, window } from "vscode";
import { withoutMarkup, present, type RunParam, type RunPlan } from "../shared";
import type { Answers } from "./arguments";

interface Question {
  readonly param: RunParam;
  readonly folder: string;
  readonly last: readonly string[];
  readonly options: { readonly title: string; readonly placeHolder: string; readonly ignoreFocusOut: true };
}

/** Undefined if the user backs out; empty to leave the parameter out. */
type Answer = readonly string[] | undefined;

type Choice = QuickPickItem & { readonly values: readonly string[] };

export async function askParams(
  { params, title, folder }: RunPlan,
  lastAnswers: Answers,
): Promise<Answers | undefined> {
  const last = new Map(lastAnswers);
  const answers: [string, readonly string[]][] = [];
  for (const [index, param] of params.entries()) {
    const values = await controlFor(param)({
      param,
      folder,
      last: last.get(param.name) ?? param.initial,
      options: {
        title: withoutMarkup(`${title}: ${param.label} (${index + 1}/${params.length})`),
        placeHolder: withoutMarkup(param.description ?? param.flag ?? param.name),
        ignoreFocusOut: true,
      },
    });
    if (!values) return undefined;
    answers.push([param.name, values]);
  }
  return answers;
}

function controlFor({ options, several, type }: RunParam): (question: Question) => Promise<Answer> {
  if (options) return several ? askChoices : (question) => askOne(question, choicesOf(question.param));
  if (type === "boolean")
    return (question) =>
      askOne(question, [
        { label: l10n.t("Yes"), values: ["true"] },
        { label: l10n.t("No"), values: ["false"] },
      ]);
  return type === "file" ? askFiles : askTexts;
}

function choicesOf({ options = [] }: RunParam): Choice[] {
  return options.map(({ value, label, description }) => ({
    label: withoutMarkup(label ?? value) || l10n.t("(empty)"),
    description: label === undefined ? undefined : withoutMarkup(value),
    detail: description && withoutMarkup(description),
    values: [value],
  }));
}

async function askOne(question: Question, choices: readonly Choice[]): Promise<Answer> {
  return (await pickOne(question, choices))?.values;
}

/** The last answer comes first, so that Enter repeats it. */
async function pickOne({ param, last, options }: Question, choices: readonly Choice[]): Promise<Choice | undefined> {
  const all = [
    ...choices,
    ...(param.required ? [] : [{ label: `$(circle-slash) ${l10n.t("Leave out")}`, values: [] }]),
  ];
  const isLast = ({ values }: Choice): number => Number(values[0] === last[0]);
  return window.showQuickPick(
    all.toSorted((a, b) => isLast(b) - isLast(a)),
    { ...options, matchOnDescription: true },
  );
}

async function askChoices(question: Question): Promise<Answer> {
  const { param, last, options } = question;
  const choices = choicesOf(param).map((choice) => ({
    ...choice,
    picked: choice.values.some((value) => last.includes(value)),
  }));
  const picked = await window.showQuickPick(choices, { ...options, canPickMany: true });
  if (picked?.length !== 0 || !param.required) return picked?.flatMap(({ values }) => values);
  return askChoices({ ...question, options: { ...options, placeHolder: l10n.t("A value is required.") } });
}

async function askFiles(question: Question): Promise<Answer> {
  const { param, folder, last, options } = question;
  const browse: Choice = { label: `$(folder-opened) ${l10n.t("Browse…")}`, values: [""] };
  const again = last.length > 0 ? [{ label: withoutMarkup(last.join(", ")), values: last }] : [];
  const picked = await pickOne(question, [...again, browse]);
  if (picked !== browse) return picked?.values;
  const uris = await window.showOpenDialog({
    title: options.title,
    defaultUri: Uri.file(folder),
    canSelectMany: param.several,
  });
  return uris?.map(({ fsPath }) => fsPath);
}

/** Several values are asked for one by one, until an empty one. */
async function askTexts({ param, last, options }: Question): Promise<Answer> {
  const values: string[] = [];
  do {
    const isRequired = param.required && values.length === 0;
    const hint = param.several
      ? l10n.t("Value {0}. Leave it empty to finish.", values.length + 1)
      : isRequired
        ? undefined
        : l10n.t("Leave it empty to leave it out.");
    const text = await window.showInputBox({
      ...options,
      prompt: present([param.description && withoutMarkup(param.description), hint]).join(" "),
      value: last[values.length],
      validateInput: (typed) =>
        typed === "" ? (isRequired ? l10n.t("A value is required.") : undefined) : faultIn(param, typed),
    });
    if (text === undefined) return undefined;
    if (text === "") break;
    values.push(param.type === "number" ? text.trim() : text);
  } while (param.several);
  return values;
}

function faultIn({ type, json, range }: RunParam, text: string): string | undefined {
  if (json) return isJson(text) ? undefined : l10n.t("Enter valid JSON.");
  if (type !== "number") return undefined;
  const number = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(number)) return l10n.t("Enter a number.");
  if (!range) return undefined;
  const { min, max, step } = range;
  if (number < min || number > max) return l10n.t("Enter a number from {0} to {1}.", min, max);
  const steps = step ? (number - min) / step : 0;
  return Math.abs(steps - Math.round(steps)) < 1e-9
    ? undefined
    : l10n.t("Enter {0} plus a multiple of {1}.", min, step ?? 0);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
