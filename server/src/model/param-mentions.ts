import type { Place } from "../base/text-file";
import { PARAM_VALUES } from "../sdk/entrypoint";
import { bare, fieldOf, itemsOf, membersOf, textOf } from "../syntax/value";
import { paramMentionsOf } from "./bots";
import { isExecutor } from "./definitions";
import type { Owner } from "./param-uses";
import { paramsOf } from "./params";
import { executorAround, mainExecutorOf } from "./program";

/** A string or a key, outside the code that reads `paramValues`, that names a parameter. */
export interface Naming extends Place {
  readonly name: string;
  readonly shorthand?: boolean;
}

/** Where a parameter is named beside its declaration: in a summary, a bot's conversation or a schedule preset. */
export function namingsOf({ program, runnable }: Owner): Naming[] {
  const { file } = program;
  const actions = runnable.object ? paramsOf(runnable.object).actions : [];
  const summaries = actions
    .flatMap(({ object }) => itemsOf(fieldOf(object, "summary")))
    .flatMap((item) => (item.kind === "string" ? [{ file, name: item.text, span: bare(item) }] : []));
  if (isExecutor(runnable)) {
    const mentions = paramMentionsOf(file, runnable).map(({ name, span, setting }) => ({
      file,
      name,
      span,
      shorthand: setting?.form === "shorthand",
    }));
    return [...summaries, ...mentions];
  }
  const isScheduled = executorAround(program, runnable.call) === mainExecutorOf(program);
  const scheduled = (isScheduled ? program.entries : []).flatMap(({ body }) =>
    body.presets
      .filter((preset) => textOf(preset, "entrypointId")?.trim() === runnable.id?.text)
      .flatMap((preset) => membersOf(fieldOf(preset, PARAM_VALUES)))
      .map(({ name = "", key }) => ({ file: body.manifest, name, span: key })),
  );
  return [...summaries, ...scheduled];
}
