import { present } from "../base/collections";
import type { TextFile } from "../base/text-file";
import { stringOf, type StringValue } from "../syntax/value";
import type { Project } from "./program";

export interface Mention {
  readonly file: TextFile;
  readonly value: StringValue;
}

/** Where entrypoint ids are used: as the default, and in the manifest's schedule presets. */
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

export function usesOfId(project: Project, id: string): Mention[] {
  return usesOfIds(project).filter(({ value }) => value.text === id);
}
