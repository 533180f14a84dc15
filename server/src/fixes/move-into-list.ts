import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { appendItem } from "../edits/lists";
import { callIn } from "../model/definitions";
import type { Program } from "../model/program";
import { topLevelBindings } from "../syntax/facts";
import type { ApiCall } from "../syntax/value";

export async function moveIntoList(program: Program, call: ApiCall): Promise<Fix[]> {
  const { file, executors } = program;
  const list = executors.length === 1 ? executors[0]?.list : undefined;
  const definition = [...topLevelBindings(file.facts).values()]
    .filter((binding) => binding.kind === "definition")
    .find(({ value }) => callIn(value, (other) => other === call));
  if (list?.kind !== "array" || !definition?.value) return [];
  const { relocate } = await import("../edits/rewrites/relocate");
  const end = { start: list.end, end: list.end };
  const relocation = relocate(program, { kind: "found", file, definition, value: definition.value }, end);
  if (!relocation?.moved) return [];
  return [
    {
      title: t("Move into the list of entrypoints"),
      edits: [...relocation.edits, ...appendItem(file, list, relocation.code)],
    },
  ];
}
