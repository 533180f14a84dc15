import type { Place } from "../base/text-file";
import { type Project, projectName } from "../model/program";
import { bare } from "../syntax/value";

export interface EntrypointMatch {
  /** The id or the title, whichever matched, since the editor filters again by the name alone. */
  readonly name: string;
  /** The other of the two, and the project. */
  readonly context: string;
  readonly place: Place;
}

export function entrypointsMatching(project: Project, query: string): EntrypointMatch[] {
  const { program, executor } = project;
  return executor.entrypoints.flatMap(({ id, title }) => {
    if (!id || id.text === "") return [];
    const name = [id.text, title?.text ?? ""].find((text) => holdsInOrder(text, query));
    if (name === undefined) return [];
    const other = name === id.text ? (title?.text ?? "") : id.text;
    return { name, context: `${other} · ${projectName(project)}`, place: { file: program.file, span: bare(id) } };
  });
}

function holdsInOrder(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  let from = 0;
  for (const character of query.toLowerCase().replace(/\s/g, "")) {
    from = lower.indexOf(character, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
