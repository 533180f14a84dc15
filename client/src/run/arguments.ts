import type { RunParam, RunPlan } from "../shared";

/** The values entered for each parameter, by name. None means that it is left out. */
export type Answers = readonly (readonly [name: string, values: readonly string[]])[];

export function runArguments(
  { folder, entrypointId, params }: RunPlan,
  entry: string | undefined,
  answers: Answers,
): string[] {
  const byName = new Map(answers);
  const valueOf = ({ name, several }: RunParam): string | undefined => {
    const values = byName.get(name) ?? [];
    return several && values.length > 0 ? JSON.stringify(values) : values[0];
  };
  const option = (flag: string, value: string | undefined): string[] => (value === undefined ? [] : [flag, value]);

  // A positional that is left out before one that is given keeps its place, as an empty argument.
  const positionals = params.filter(({ flag }) => flag === undefined).map(valueOf);
  const given = positionals.slice(0, positionals.findLastIndex((value) => value !== undefined) + 1);
  return [
    "run",
    folder,
    ...option("--entry", entry),
    ...option("--entrypoint", entrypointId),
    "--",
    ...given.map((value) => value ?? ""),
    ...params.flatMap((param) => (param.flag === undefined ? [] : option(param.flag, valueOf(param)))),
  ];
}
