import { present } from "../base/collections";
import type { TextFile } from "../base/text-file";
import { stringOf, type StringValue } from "../syntax/value";
import { callersOf } from "./entry-calls";
import type { Project } from "./program";

export interface Mention {
  readonly file: TextFile;
  readonly value: StringValue;
  /** What stands before the id in the same string. */
  readonly prefix?: string | undefined;
}

/** Where entrypoint ids are used beside the executor: as the default, and in the manifest's schedule presets. */
export function usesOfIds({ program, executor }: Project): Mention[] {
  const asDefault = executor.defaultId ? [{ file: program.file, value: executor.defaultId }] : [];
  const scheduled = program.entries.flatMap(({ body }) =>
    present(body.presets.map((preset) => stringOf(preset, "entrypointId"))).map((value) => ({
      file: body.manifest,
      value,
    })),
  );
  // Two entries may share one child manifest.
  return [...asDefault, ...new Map(scheduled.map((mention) => [mention.value, mention])).values()];
}

/** Those, and the code of any entry that calls it. */
export function usesOfId(project: Project, id: string): Mention[] {
  const called = callersOf(project).flatMap(({ file, id: value, prefix }) => (value ? [{ file, value, prefix }] : []));
  return [...usesOfIds(project), ...called].filter(({ value }) => value.text === id);
}
