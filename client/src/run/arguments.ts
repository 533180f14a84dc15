import { basename } from "node:path";
import mime from "mime";
import type { RunParam, RunPlan } from "../shared";
import { type Form, paramsOf, positionalsToSend, valuesToSend } from "./form";

/** What to run, and how. It holds nothing that the user typed. */
export function commandArguments(plan: RunPlan, entry: string | undefined, form: Form): string[] {
  return [
    form.wholeReport ? "json" : "run",
    plan.folder,
    ...option("--entry", entry),
    ...option("--entrypoint", plan.entrypointId),
    ...(form.online ?? []).flatMap((service) => option("--online", service)),
  ];
}

/** What follows `--`, for a form with no problems. */
export function paramArguments(plan: RunPlan, form: Form): string[] {
  // A fixed positional takes an argument and ignores it.
  const positionals = positionalsToSend(plan, form).map((param) =>
    param.role === "fixed" ? "" : argumentFor(param, valuesToSend(param, form) ?? param.initial ?? []),
  );
  const flagged = paramsOf(plan).flatMap((param) => {
    const [[flag], values] = [param.flags, valuesToSend(param, form)];
    return flag === undefined || !values ? [] : [flag, argumentFor(param, values)];
  });
  return [...positionals, ...flagged];
}

function option(flag: string, value: string | undefined): string[] {
  return value === undefined ? [] : [flag, value];
}

function argumentFor({ control, several }: RunParam, values: readonly string[]): string {
  if (control === "files") return values.length > 1 ? JSON.stringify(values.map(describeFile)) : (values[0] ?? "");
  // A browser leaves out seconds that are zero.
  const texts = control === "time" || control === "datetime" ? values.map(withSeconds) : values;
  return several ? JSON.stringify(texts) : (texts[0] ?? "");
}

/** SteamHarness works out the name and the type of one path, but not of a list. */
function describeFile(path: string): object {
  return { id: path, name: basename(path), mimeType: mime.getType(path) ?? undefined };
}

function withSeconds(time: string): string {
  return time.replace(/(?<=^|T)\d\d:\d\d$/, "$&:00");
}
