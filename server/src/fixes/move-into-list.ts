import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import type { Constant } from "../edits/constants";
import { appendItem } from "../edits/lists";
import { callIn } from "../model/definitions";
import type { Program } from "../model/program";
import type { ApiCall } from "../syntax/value";
import { suggestion } from "./inlining";

export async function moveIntoList(program: Program, call: ApiCall): Promise<Fix[]> {
  const { file, executors } = program;
  const list = executors.length === 1 ? executors[0]?.list : undefined;
  const definition = [...file.facts.topLevel.values()]
    .filter((binding) => binding.kind === "definition")
    .find(({ value }) => callIn(value, (other) => other === call));
  if (list?.kind !== "array" || !definition?.value || !definition.constant) return [];
  const { relocate } = await import("../edits/rewrites/relocate");
  const end = { start: list.end, end: list.end };
  const constant: Constant = { kind: "found", file, definition, value: definition.value };
  const relocation = relocate(program, { ...constant, holders: [constant] }, end);
  if (!relocation?.moved) return [];
  const edits = [...relocation.edits, ...appendItem(file, list, relocation.code)];
  return [suggestion({ title: t("Move into the list of entrypoints"), edits })];
}
