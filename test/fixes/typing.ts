// A group as someone types it, for the tests of completion in a stand-in editor and in the real one.

import { syntaxErrors } from "../support/engine";
import { entry, executor, OPS } from "../support/sources";

/** The cursor stands at `▮`, on a new last line of the second entrypoint. */
export const BEFORE_TYPING = executor([entry({ group: OPS }), entry({ id: '"b"', raw: "▮" })]).replace("▮,", "▮");

export const ON_ONE_LINE = 'group: { id: "ops", title: "Ops", order: 10 },';
export const ON_SEVERAL_LINES = 'group: {\nid: "ops",\ntitle: "Ops",';

/** What is wrong with the text once a completion is accepted: it must parse, and hold no key twice. */
export function garbling(text: string) {
  const typed = text.slice(text.lastIndexOf("createInput"));
  const repeated = ["group:", "id:", "title:", "order:"].filter((key) => typed.split(key).length > 2);
  // A key that was completed awaits its value.
  return [...repeated, ...syntaxErrors(text.replace(/: (?=\s*[,}])/, ": 0"))];
}
